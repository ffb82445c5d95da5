package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Condition;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Ratio;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays a scenario's sessions and conflicts in order, as loops of the program, until they end or it is stopped. */
final class Schedule implements Rules {
    /** A conflict, and which session and which repetition of it this is, from 0; so many come before its first. */
    private record Place(Conflict conflict, Value session, long before, Value lap) {}

    private final Script script;
    private final Scenario scenario;
    private final Scoreboard scoreboard;
    private final long perSession;
    private final Optional<Formula> stopIf;
    private final Condition going;
    private final Marker running;

    /** By the positions of the conflicts that each counts, so that characters who share conflicts share one. */
    private final Map<BitSet, Variable> counters = new LinkedHashMap<>();

    private final Variable sessionsBegun;
    private @Nullable Place place;

    Schedule(Script script, Scenario scenario, Scoreboard scoreboard) {
        this.script = script;
        this.scenario = scenario;
        this.scoreboard = scoreboard;
        long planned = scenario.conflictsPlanned();
        perSession = planned / scenario.sessions();
        stopIf = scenario.find(Format.STOP_IF);
        running = script.marker("running", Flag.YES);
        going = stopIf.isPresent() ? running : Flag.YES;
        sessionsBegun = script.variable("sessions", 0, 0, scenario.sessions());
        report(Gauge.CONFLICTS, begun(conflict -> true).begun());
        report(Gauge.SESSIONS, stopIf.isPresent() ? sessionsBegun : Value.of(scenario.sessions()));
    }

    @Override
    public Script script() {
        return script;
    }

    /** Starts a count of some of the conflicts. Call it before they are played. */
    ConflictCount begun(Predicate<Conflict> counts) {
        BitSet positions = new BitSet();
        long inSession = 0;
        List<Conflict> conflicts = scenario.conflicts();
        for (int i = 0; i < conflicts.size(); i++) {
            if (counts.test(conflicts.get(i))) {
                positions.set(i);
                inSession += conflicts.get(i).repeat();
            }
        }
        long planned = inSession * scenario.sessions();
        if (stopIf.isEmpty() || planned == 0) {
            return new ConflictCount(Value.of(planned), planned);
        }
        Variable counter = counters.computeIfAbsent(positions, unused -> variable("conflicts", 0, 0, planned));
        return new ConflictCount(counter, positions.get(0) ? 1 : 0);
    }

    void play(Table table) {
        repeat(scenario.sessions(), going, session -> {
            sessionsBegun.add(1);
            if (scenario.sessions() > 1) {
                announce("Session {}", session.plus(1));
            }
            table.startSession(session);
            long before = 0;
            for (int i = 0; i < scenario.conflicts().size(); i++) {
                Conflict conflict = scenario.conflicts().get(i);
                int position = i;
                long first = before;
                repeat(conflict.repeat(), going, lap -> {
                    count(position);
                    play(table, new Place(conflict, session, first, lap));
                });
                before += conflict.repeat();
            }
        });
        table.finish();
    }

    Conflict conflict() {
        return place().conflict();
    }

    Value number() {
        return place().session().times(perSession).plus(place().lap()).plus(place().before() + 1);
    }

    Value left() {
        return Value.of(perSession - place().before() - 1).minus(place().lap());
    }

    private void count(int conflict) {
        counters.forEach((positions, counter) -> counter.add(positions.get(conflict) ? 1 : 0));
    }

    private void play(Table table, Place next) {
        place = next;
        Conflict conflict = next.conflict();
        announce(
                "Conflict {}{}",
                number(),
                conflict.values().find(Conflict.NAME).map(name -> ": " + name).orElse(""));
        conflict.fresh().stream().filter(scenario.cast()::contains).forEach(table::refresh);
        table.play(conflict);
        stopIf.ifPresent(condition -> when(scoreboard.holds(condition), () -> {
            running.clear();
            say("The trial stops here, because {}.", condition);
        }));
    }

    private void report(Gauge gauge, Amount value) {
        scoreboard.report(new Measured(Measured.ALL, gauge), () -> Ratio.of(value, 1));
    }

    private Place place() {
        return Objects.requireNonNull(place, "No conflict has begun");
    }
}
