package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Plot;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Hook;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.check.Type.Sort;
import fulcrum.rules.form.Gauges;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Exit;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Words;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One trial of a rules file: its fields, its metrics, and each of its sessions and conflicts. */
final class RulesTable implements Table {
    /** @param inParts whether the values can be fractions, and so are added up in small parts */
    private record Track(Variable sum, Variable count, boolean inParts, Plot plot) {}

    private final Writer writer;
    private final Emitter out;
    private final Trial trial;
    private final Map<String, Track> tracks = new HashMap<>();
    private final Averages averages;
    private Value session = Value.ONE;
    private @Nullable ConflictResults results;
    private @Nullable Exit end;

    RulesTable(Writer writer, Trial trial) {
        this.writer = writer;
        this.out = writer.out;
        this.trial = trial;
        this.averages = new Averages(writer);
    }

    /** Declares what lasts through the trial, and reports the metrics. */
    RulesTable seat() {
        writer.seatAt(this);
        boolean namesOthers = writer.book
                .owners()
                .flatMap(fields -> fields.all().stream())
                .map(writer.analysis::typeOf)
                .anyMatch(type -> type.is(Sort.CHARACTER) || type.each().is(Sort.CHARACTER));
        writer.cast.enrol(namesOthers ? writer.scenario.characters() : List.of());
        writer.store.declareForTrial();
        writer.book
                .requirements()
                .forEach(require -> guarded(() -> {
                    if (writer.holds(require.condition(), Scope.of(null)).isImpossible()) {
                        throw new SourceError(require.at(), require.message());
                    }
                    new Statements(writer, new Exit(out), Optional.empty()).block(List.of(require), Scope.of(null));
                }));
        for (Actor actor : writer.scenario.cast()) {
            OneOf character = OneOf.of(writer.cast.atomOf(actor));
            if (writer.analysis.canRemove()) {
                report(
                        new Measured(actor.name(), writer.forms.gauges().removed()),
                        () -> Num.of(writer.cast.isRemoved(character)));
            }
            for (Gauges.Reported metric : writer.forms.gauges().of(actor)) {
                if (metric.field().role() == Role.AVERAGE) {
                    averages.declare(actor, metric);
                } else {
                    report(actor.name(), character, metric);
                }
            }
        }
        for (Gauges.Reported metric : writer.forms.gauges().ofTrial()) {
            if (metric.field().role() == Role.AVERAGE) {
                averages.declare(metric);
            } else {
                report(Measured.ALL, OneOf.of(writer.store.section(Owner.SHARED)), metric);
            }
        }
        writer.analysis.tracked().forEach(this::declare);
        return this;
    }

    Trial trial() {
        return trial;
    }

    /** From 1. */
    Value session() {
        return session.isInScope() ? session : Value.of(writer.scenario.sessions());
    }

    ConflictResults results() {
        return inConflict(results);
    }

    /** The way out of the conflict. */
    Exit end() {
        return inConflict(end);
    }

    void track(Stmt.Track statement, Quantity value) {
        Track track = Objects.requireNonNull(tracks.get(statement.name().key()));
        Value amount = track.inParts()
                ? Expectation.inParts(out, value)
                : Symbolics.whole(out, new Num(value, false), "what is tracked here");
        track.sum().add(amount);
        track.count().add(1);
        if (!track.inParts()) {
            trial.plot(track.plot(), statement.name().text().replace('_', ' '), amount);
        }
        writer.show(statement.at(), "{} is tracked as {}", statement.name().text(), new Num(value, false));
    }

    @Override
    public void startSession(Value number) {
        session = number.plus(1);
        writer.reads.forgetAll();
        play(Decl.Rule.SESSION);
    }

    @Override
    public void refresh(Actor character) {
        writer.reads.forgetAll();
        guarded(() -> writer.store.refresh(writer.cast.atomOf(character)));
    }

    @Override
    public void play(Conflict conflict) {
        Place at = Objects.requireNonNull(writer.book.rules().get(Decl.Rule.CONFLICT))
                .name()
                .at();
        writer.cast.begin(conflict);
        writer.reads.forgetAll();
        guarded(() -> {
            results = new ConflictResults(writer);
            writer.store.declareForConflict();
            trial.walkover(isWalkover(conflict));
            averages.begin(conflict);
            writer.turnOrders.forEachOrder(() -> {
                Exit exit = new Exit(out);
                end = exit;
                play(Decl.Rule.CONFLICT);
                exit.arrive();
            });
            results().finish(trial, at);
            averages.end(conflict);
            plot(Hook.PLOTS_AFTER_CONFLICT);
        });
        results = null;
        end = null;
        writer.store.endConflict();
        writer.reads.forgetAll();
        writer.cast.end();
    }

    @Override
    public void finish() {
        plot(Hook.PLOTS_AFTER_TRIAL);
    }

    private void plot(Hook hook) {
        if (trial.plots()) {
            play(hook.key());
        }
    }

    /** Unless the rules say otherwise, whether just one of several sides has anyone standing. */
    private Flag isWalkover(Conflict conflict) {
        if (writer.book.fields(Owner.SHARED).find(Builtins.UNOPPOSED).isPresent()) {
            return Symbolics.holds(
                    out, writer.members.field(OneOf.of(writer.store.section(Owner.SHARED)), Builtins.UNOPPOSED));
        }
        return conflict.sides().size() > 1
                ? Flag.any(List.copyOf(writer.cast.sides().keySet()), writer.cast::hasStanding)
                        .unless(writer.cast.isContested())
                : Flag.NO;
    }

    private void play(String key) {
        Optional.ofNullable(writer.book.rules().get(key))
                .ifPresent(rule -> guarded(() -> writer.calls.play(rule.body(), Scope.of(rule), OneOf.NONE, false)));
    }

    private void guarded(Runnable writing) {
        writer.calls.reporting(() -> out.afresh(() -> {
            writing.run();
            return true;
        }));
    }

    private <T> T inConflict(@Nullable T part) {
        if (part == null) {
            throw out.error("this has a meaning only in a conflict.");
        }
        return part;
    }

    private void declare(Analysis.Tracked tracked) {
        String name = Words.quoted(tracked.name().text());
        Gauge gauge = Gauges.of(tracked);
        String title = Words.capitalised(tracked.name().text().replace('_', ' '));
        Track track = new Track(
                out.script().inferred("the total of " + name, Value.ZERO),
                out.script().inferred("the count of " + name, Value.ZERO),
                tracked.type().is(Sort.FRACTION),
                Plot.distribution(tracked.name().key(), title, title));
        tracks.put(tracked.name().key(), track);
        trial.reportPooled(
                new Measured(Measured.ALL, gauge),
                () -> track.inParts() ? Expectation.ofParts(track.sum()) : Ratio.of(track.sum(), 1),
                track::count);
    }

    private void report(String subject, OneOf holder, Gauges.Reported metric) {
        report(new Measured(subject, metric.gauge()), () -> {
            out.at(metric.field().name().at());
            return metric.field().role() == Role.REPORT
                    ? writer.members.formula(holder, metric.field())
                    : writer.members.field(holder, metric.key());
        });
    }

    /** A number that is none counts as 0. */
    private void report(Measured metric, Supplier<Symbolic> value) {
        trial.report(metric, () -> {
            Ratio[] ratio = {Ratio.of(Value.ZERO, 1)};
            guarded(() -> {
                Symbolic read = writer.aside(value);
                Symbolic known = read instanceof Either either
                        ? Merge.either(out, either.isMain().above(0), either.main(), Num.of(0))
                        : Symbolics.isNone(read) ? Num.of(0) : read;
                Quantity number = Symbolics.number(out, known);
                ratio[0] =
                        number instanceof Ratio exact ? exact : Expectation.ofParts(Expectation.inParts(out, number));
            });
            return ratio[0];
        });
    }
}
