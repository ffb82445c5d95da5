package fulcrum.analysis.audit.measure;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.match.SolverBudget;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Gauge;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Plays variants of one scenario, and charges a budget for each. Every call has luck of its own. */
public final class Matches {
    /** A variant, which is made only when it is played, and the characters whose result is wanted. */
    public record Setup(Supplier<Scenario> scenario, Play play, List<Actor> side) {
        public Setup(Supplier<Scenario> scenario, List<Actor> side) {
            this(scenario, Play.AS_WRITTEN, side);
        }
    }

    public record Score(Estimate score, Estimate ties) {}

    private record Written(Compiled compiled, Cost cost) {}

    /** A variant may take this many times the usual work before its trials are cut. */
    private static final int SLOWER = 3;

    private static final int AT_ONCE = 8;
    private static final long MOST_STATES = 300_000;
    private static final double PER_STATE = 1.5;

    private final Budget budget;
    private final Cost usual;
    private final Effort effort;
    private final long trials;
    private long calls;
    private boolean solvable = true;

    Matches(Budget budget, Cost usual, long trials, Effort effort) {
        this.budget = budget;
        this.usual = usual;
        this.trials = trials;
        this.effort = effort;
    }

    public Budget budget() {
        return budget;
    }

    public Cost usual() {
        return usual;
    }

    /** The work of one match. */
    public double usualMatch() {
        return usual.setUp() + usual.sampling(trials);
    }

    /** Deals the luck of the next calls by their purpose, so that it is the same whatever was played before. */
    Matches dealing(Object... purpose) {
        calls = Arrays.toString(purpose).hashCode() & Integer.MAX_VALUE;
        return this;
    }

    /** With fresh luck, and the usual trials. */
    public Effort next() {
        if (effort.watch().cancelled()) {
            throw new CancellationException();
        }
        return Batch.stream(effort, calls++).withDepth(new Effort.Trials(trials));
    }

    public List<Outcome<Score>> scores(List<Setup> setups) {
        return scores(setups, 1);
    }

    /** With so many times the usual trials. */
    public List<Outcome<Score>> scores(List<Setup> setups, int times) {
        return read(
                setups,
                setup -> setup.scenario()
                        .get()
                        .compile(setup.play().measuringOnly(Side.metrics(setup.side(), Gauge.SCORE, Gauge.TIE))),
                trials * times,
                (setup, measurement) -> new Score(
                        Side.mean(measurement, setup.side(), Gauge.SCORE),
                        Side.mean(measurement, setup.side(), Gauge.TIE)));
    }

    public Estimate score(Setup setup) {
        return scores(List.of(setup)).get(0).orElseThrow().score();
    }

    public Measurement measure(Scenario scenario, Play play) {
        return measure(scenario, play, trials);
    }

    /** With the fewest trials. */
    public Measurement roughly(Scenario scenario, Play play) {
        return measure(scenario, play, Cost.FEWEST_TRIALS);
    }

    private Measurement measure(Scenario scenario, Play play, long wanted) {
        return read(List.of(scenario), one -> one.compile(play), wanted, (unused, measurement) -> measurement)
                .get(0)
                .orElseThrow();
    }

    /** With the decisions of these characters left to the solver, unless that is out of reach. */
    public Optional<Score> solved(Scenario scenario, Play play, Side side, Collection<Actor> open) {
        long states = Math.min(MOST_STATES, (long) (budget.left() / PER_STATE / 4));
        if (!solvable || budget.left() < 8 * usual.setUp()) {
            return Optional.empty();
        }
        Play solving = play.leavingOpen(open).measuringOnly(Side.metrics(side.members(), Gauge.SCORE, Gauge.TIE));
        // Perfect players may put off a loss for ever, where the written strategies get on with it.
        Optional<Measurement> solution = SolverBudget.within(
                        states,
                        next().watch(),
                        watch -> Outcome.of(() -> PerfectPlay.of(
                                        scenario,
                                        solving,
                                        side.alliances(),
                                        side.alliances().score(),
                                        watch)
                                .measurement()))
                .flatMap(Outcome::value);
        budget.charge(2 * usual.setUp() + PER_STATE * (double) states / (solution.isPresent() ? 8 : 1));
        solvable = solution.isPresent();
        return solution.map(exact ->
                new Score(Side.mean(exact, side.members(), Gauge.SCORE), Side.mean(exact, side.members(), Gauge.TIE)));
    }

    private <C, T> List<Outcome<T>> read(
            List<C> cells, Function<C, Compiled> write, long wanted, BiFunction<C, Measurement, T> read) {
        budget.require(cells.size() * (usual.setUp() + usual.sampling(wanted)));
        List<Outcome<T>> outcomes = new ArrayList<>();
        for (List<C> some : Lists.partition(cells, AT_ONCE)) {
            // An exact effort announces no trials, and gives each cell a thread.
            Effort luck = next().withDepth(new Effort.Exact());
            List<Outcome<Written>> written = Batch.whole(some, luck, (cell, unused) -> {
                Compiled compiled = write.apply(cell);
                return new Written(compiled, usual.of(compiled.program()));
            });
            Function<Cost, Long> played =
                    cost -> cost.trialsIn(SLOWER * usual.sampling(wanted), Cost.FEWEST_TRIALS, wanted);
            List<Cost> costs = written.stream()
                    .map(one -> one.value().map(Written::cost).orElse(usual))
                    .toList();
            budget.charge(costs.stream().mapToDouble(Cost::setUp).sum());
            budget.spend(costs.stream()
                    .mapToDouble(cost -> cost.sampling(played.apply(cost)))
                    .sum());
            Batch.whole(
                            IntStream.range(0, some.size()).boxed().toList(),
                            luck,
                            (i, own) -> written.get(i)
                                    .map(one -> read.apply(
                                            some.get(i),
                                            Measurement.of(
                                                    one.compiled(),
                                                    own.withDepth(new Effort.Trials(played.apply(one.cost())))))))
                    .forEach(outcome -> outcomes.add(outcome.orElseThrow()));
        }
        return outcomes;
    }
}
