package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Condition;
import fulcrum.program.Program;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Ratio;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One trial as it is being written. It plays the sessions and their conflicts, and keeps score; the game's
 * {@link Table} does the rest, through what is public here.
 */
public final class Trial implements Rules {
    private record Results(Average won, Average tied, Average lost) {}

    private final Scenario scenario;
    private final Play play;
    private final Script script;
    private final Scoreboard scoreboard;
    private final Map<Actor, Results> results = new HashMap<>();
    private final Map<Actor, Agent> agents = new HashMap<>();
    private final Map<Plot, List<Plot.Series>> plots = new LinkedHashMap<>();
    private final Variable walkovers;
    private final Schedule schedule;

    private Trial(Scenario scenario, Play play, Script script) {
        this.scenario = scenario;
        this.play = play;
        this.script = script;
        this.scoreboard = new Scoreboard(scenario, script);
        this.schedule = new Schedule(script, scenario, scoreboard);
        this.walkovers = script.variable("walkovers", 0, 0, scenario.conflictsPlanned());
    }

    /** Writes a whole trial in the script, at the table that the function sets up. */
    public static Compiled write(Scenario scenario, Play play, Script script, Function<Trial, Table> seat) {
        return new Trial(scenario, play, script).write(seat);
    }

    private Compiled write(Function<Trial, Table> seat) {
        for (Actor actor : scenario.cast()) {
            Results tallies = new Results(
                    average(actor, Gauge.WIN, 1), average(actor, Gauge.TIE, 1), average(actor, Gauge.LOSS, 1));
            scoreboard.reportValue(
                    new Measured(actor.name(), Gauge.SCORE), () -> tallies.won().plusHalf(tallies.tied()));
            scoreboard.report(new Measured(actor.name(), Gauge.WINS), tallies.won()::total);
            scoreboard.report(new Measured(actor.name(), Gauge.TIES), tallies.tied()::total);
            scoreboard.report(new Measured(actor.name(), Gauge.LOSSES), tallies.lost()::total);
            results.put(actor, tallies);
        }
        reportAverage(Gauge.UNOPPOSED, conflict -> true, walkovers);
        schedule.play(seat.apply(this));
        List<Measured> metrics = scoreboard.declare(
                metric -> play.metrics().isEmpty() || play.metrics().contains(metric.name()));
        Map<Integer, Compiled.Divisor> divisors = scoreboard.declareDivisors();
        Program program = script.finish();
        return new Compiled(
                program, metrics, divisors, watches(Play.Watch.LINES) ? linesIn(program) : List.of(), plots);
    }

    @Override
    public Script script() {
        return script;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The value of a setting or ruling. */
    public <T> T rule(Field<T> setting) {
        return scenario.rules().get(setting);
    }

    /** Who takes this character's decisions. */
    public Agent agent(Actor character) {
        return agents.computeIfAbsent(character, this::newAgent);
    }

    private Agent newAgent(Actor character) {
        return new Agent(
                script,
                character.name(),
                character.entry().text(),
                character.strategy(),
                scenario.constants()::quantity,
                play.forbidden().getOrDefault(character.name(), Set.of()),
                character.isOptimal() || play.open().contains(character.name()),
                watches(Play.Watch.LINES),
                watches(Play.Watch.ACTIONS),
                watches(Play.Watch.FEATURES));
    }

    /** Reports a character's metric as whatever this gives at the end of the trial, or when {@code stop-if} is read. */
    public void report(Actor character, Gauge gauge, Supplier<? extends Amount> value) {
        scoreboard.report(new Measured(character.name(), gauge), () -> Ratio.of(value.get(), 1));
    }

    /** Likewise for a metric that may be a fraction. */
    public void report(Measured metric, Supplier<Ratio> value) {
        scoreboard.report(metric, value);
    }

    /** Likewise for a metric of the whole trial. */
    public void report(Gauge gauge, Supplier<Ratio> value) {
        scoreboard.report(new Measured(Measured.ALL, gauge), value);
    }

    /**
     * Reports a metric of the whole trial as a total's average over some of the conflicts: those that were begun. If the
     * file has no such conflict, it is 0.
     */
    public void reportAverage(Gauge gauge, Predicate<Conflict> over, Amount total) {
        ConflictCount begun = begun(over);
        scoreboard.reportValue(
                new Measured(Measured.ALL, gauge),
                () -> begun.planned() == 0
                        ? new MetricValue.Single(Ratio.of(Value.ZERO, 1))
                        : new MetricValue.PerConflict(Ratio.of(total, 1), begun));
    }

    /**
     * Reports a metric as the mean of all the values noted in all trials, however many each trial has. A measure reads
     * the mean of its own trial's values, or 0 if there are none.
     *
     * @param sum of the values so far in this trial
     * @param count how many those are
     */
    public void reportPooled(Measured metric, Supplier<Ratio> sum, Supplier<? extends Amount> count) {
        scoreboard.reportValue(
                metric, () -> new MetricValue.Pooled(sum.get(), count.get().now()));
    }

    /** Reports a character's metric as an average over their conflicts begun, each of which adds at most this much. */
    public Average average(Actor character, Gauge gauge, long most) {
        return average(character, gauge, OptionalLong.of(most));
    }

    /** Likewise in a {@linkplain Script#draft draft}, which works out how much that can be. */
    public Average average(Actor character, Gauge gauge) {
        return average(character, gauge, OptionalLong.empty());
    }

    private Average average(Actor character, Gauge gauge, OptionalLong most) {
        Average average = new Average(this, character, gauge, most);
        scoreboard.reportValue(new Measured(character.name(), gauge), average::value);
        return average;
    }

    ConflictCount begun(Predicate<Conflict> counts) {
        return schedule.begun(counts);
    }

    /** The conflict that is being played. */
    public Conflict conflict() {
        return schedule.conflict();
    }

    /** Its number in the trial, from 1. */
    public Value conflictNumber() {
        return schedule.number();
    }

    /** How many conflicts follow it in this session. */
    public Value conflictsLeft() {
        return schedule.left();
    }

    /** Scores the conflict for a member of a side. What is neither won nor tied is lost. */
    public void result(Actor character, Condition won, Condition tied) {
        Results tallies = Objects.requireNonNull(results.get(character));
        tallies.won().add(won.count());
        tallies.tied().add(tied.count());
        tallies.lost().add(won.or(tied).not().count());
    }

    /** Counts the conflict as a walkover, if it is one. */
    public void walkover(Condition unopposed) {
        walkovers.add(unopposed.count());
    }

    /** Whether plots are wanted. If not, {@link #plot} does nothing. */
    public boolean plots() {
        return watches(Play.Watch.PLOTS);
    }

    /** Counts a value toward one series of a distribution. */
    public void plot(Plot plot, String series, Amount value) {
        plot(plot, series, Value.ZERO, value);
    }

    /** Counts a value toward one series of a plot, at this step. */
    public void plot(Plot plot, String series, Amount step, Amount value) {
        if (plots()) {
            Plot.Series added = new Plot.Series(series, "plot:" + plot.name() + ":" + series);
            List<Plot.Series> known = plots.computeIfAbsent(plot, unused -> new ArrayList<>());
            if (!known.contains(added)) {
                known.add(added);
            }
            observe(added.observation(), step, value);
        }
    }

    public boolean watches(Play.Watch watch) {
        return play.watched().contains(watch);
    }

    private List<Compiled.Lines> linesIn(Program program) {
        Set<String> observed = new HashSet<>(program.observations());
        return scenario.cast().stream()
                .flatMap(actor -> scenario.game().decisions().stream()
                        .map(decision -> new Compiled.Lines(
                                actor,
                                decision,
                                Agent.linesObservation(actor.entry().text(), decision))))
                .filter(lines -> observed.remove(lines.observation()))
                .toList();
    }
}
