package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Perfect play of a program. Among equally good actions it takes the written strategy's, else the first in the
 * decision's own order. Use it from one thread; the {@link #program} that it gives is safe on any.
 */
public final class Solution {
    private static final double EQUALLY_GOOD = 1e-10;
    private static final double EQUAL_RESULTS = 1e-7;

    private final Program program;
    private final List<WeightedSum> metrics;
    private final Explorer explorer;
    private final StateGraph graph;
    private final Components components;
    private final ValueIteration worth;
    private final Solver.Contest contest;
    private final Progress progress;
    private final Expectations expectations;

    Solution(
            Program program,
            List<WeightedSum> metrics,
            WeightedSum objective,
            Explorer explorer,
            Solver.Contest contest,
            Progress progress) {
        this.program = program;
        this.metrics = metrics;
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.contest = contest;
        this.progress = progress;
        components = new Components(graph, explorer.start);
        worth = new ValueIteration(explorer, components, objective, contest, progress);
        expectations = follow(state -> only(best(state))).flow.finish(program);
        if (expectations.residual() > EQUAL_RESULTS) {
            throw new TooManyStates();
        }
    }

    /** The objective under perfect play. */
    public double value() {
        return contest.divisor().isEmpty()
                ? worth.ofState(explorer.start)
                : expectations.mean(contest.metric()) / divisorIn(expectations);
    }

    double divisorIn(Expectations means) {
        return contest.divisor().isEmpty() ? 1 : means.mean(contest.divisor().getAsInt());
    }

    /** Without observations, which would multiply the states: for those, give {@link #program} to another driver. */
    public Expectations expectations() {
        return expectations;
    }

    /** The positions of the metrics that change when equally good actions are taken at random instead. */
    public List<Integer> metricsThatDependOnTies() {
        Policy atRandom = follow(state -> {
            double[] losses = worth.losses(state);
            return action -> losses[action] <= EQUALLY_GOOD;
        });
        Expectations otherwise = atRandom.flow.finish(program);
        return IntStream.range(0, metrics.size())
                .filter(metric -> Math.abs(otherwise.mean(metric) - expectations.mean(metric)) > EQUAL_RESULTS)
                .boxed()
                .toList();
    }

    /** Where these characters go wrong, costliest first, when they play as written and the others perfectly. */
    public List<Misplay> mistakesOf(Set<String> characters) {
        Policy play = follow(state -> only(characters.contains(choice(state).who()) ? written(state) : best(state)));
        double[] visits = play.visits;
        double divisor = contest.divisor().isEmpty() ? 1 : divisorIn(play.flow.finish(program));
        Map<Misplay, Misplay> mistakes = new LinkedHashMap<>();
        for (int state = 0; divisor > 0 && state < visits.length; state++) {
            if (visits[state] > 0
                    && decides(state)
                    && characters.contains(choice(state).who())
                    && best(state) != written(state)) {
                Misplay kind = mistakeAt(state, 0, 0);
                Misplay soFar = mistakes.getOrDefault(kind, kind);
                double loss = visits[state] * worth.losses(state)[written(state)] / divisor;
                mistakes.put(kind, mistakeAt(state, soFar.times() + visits[state], soFar.loss() + loss));
            }
        }
        return mistakes.values().stream()
                .sorted(Comparator.comparingDouble(Misplay::loss).reversed())
                .toList();
    }

    /** The program with perfect play written in, for the other drivers. */
    public Program program() {
        short[] actions = new short[graph.states];
        for (int state = 0; state < actions.length; state++) {
            actions[state] = (short) (decides(state) ? best(state) : MergePoint.ABSENT);
        }
        return PolicyLookup.follow(program, choose -> advice(choose, actions));
    }

    private @Nullable PolicyLookup advice(Step.Choose choose, short[] actions) {
        MergePoint point = explorer.stationOf(choose);
        if (point == null) {
            return null;
        }
        int written = point.positionOf(choose.asWritten());
        return new PolicyLookup(point.known, known -> {
            int state = point.stateWith(known);
            if (state != MergePoint.ABSENT && actions[state] != MergePoint.ABSENT) {
                return actions[state];
            }
            // A decision with one legal action has no state of its own.
            return written < 0 ? choose.asWritten().range().min() : known[written];
        });
    }

    private Policy follow(IntFunction<IntPredicate> actions) {
        return TooManyStates.guarding(() -> new Policy(explorer, components, metrics, actions, progress));
    }

    private Misplay mistakeAt(int state, double times, double loss) {
        Choice choice = choice(state);
        int line = (int) explorer.registersIn(state)[graph.point[state].line.reads[1]];
        return new Misplay(
                choice,
                choice.lines().get(line),
                choice.actions().get(written(state)),
                choice.actions().get(best(state)),
                times,
                loss);
    }

    private boolean decides(int state) {
        return graph.point[state].line.kind == Instruction.Kind.CHOOSE && graph.isExplored(state);
    }

    private Choice choice(int state) {
        return graph.point[state].line.step(Step.Choose.class).choice();
    }

    private int written(int state) {
        return graph.action[graph.firstWay[state]];
    }

    private int best(int state) {
        double[] losses = worth.losses(state);
        int best = written(state);
        for (int action = 0; !(losses[best] <= EQUALLY_GOOD); action++) {
            best = action;
        }
        return best;
    }

    private static IntPredicate only(int taken) {
        return action -> action == taken;
    }
}
