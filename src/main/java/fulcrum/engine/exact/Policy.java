package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.input.Refusal;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** A way to take every open decision of an explored graph, and where it leads. */
final class Policy {
    /** Less probability than this is dropped. Over millions of states, that comes to about 10^-9. */
    private static final double NEGLIGIBLE = 1e-16;

    private static final int MOST_SWEEPS = 200_000;

    private final StateGraph graph;
    private final BitSet declined = new BitSet();

    final ProbabilityFlow flow;

    /** How often a trial is in each state, on average. */
    final double[] visits;

    /** @param actions for each decision, which actions are taken there, with equal chances */
    Policy(
            Explorer explorer,
            Components components,
            List<WeightedSum> metrics,
            IntFunction<IntPredicate> actions,
            Progress progress) {
        graph = explorer.graph;
        flow = new ProbabilityFlow(explorer, metrics, state -> {});
        visits = new double[graph.states];
        double[] mass = new double[flow.massSize()];
        for (int end = components.size(), first; end > 0; end = first) {
            first = components.firstOf(end);
            int sweeps = 0;
            for (boolean moved = true; moved; ) {
                if (++sweeps > MOST_SWEEPS) {
                    throw new Refusal(
                            "Perfect play does not end: a side can keep a conflict going for ever. Give the rules a limit on rounds.");
                }
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                moved = false;
                for (int i = end - 1; i >= first; i--) {
                    moved |= move(components.order[i], actions, mass);
                }
            }
        }
    }

    private boolean move(int state, IntFunction<IntPredicate> actions, double[] mass) {
        flow.lift(state, mass, 0);
        if (mass[0] < NEGLIGIBLE) {
            flow.drop(mass[0]);
            return false;
        }
        Kind kind = graph.point[state].line.kind;
        if (kind == Kind.END) {
            flow.arrive(state, mass, 0);
        } else if (!graph.isExplored(state)) {
            flow.drop(mass[0]);
        } else {
            if (kind == Kind.CHOOSE && visits[state] == 0) {
                decline(state, actions.apply(state).negate());
            }
            visits[state] += mass[0];
            passOn(state, kind == Kind.CHOOSE, mass);
        }
        return true;
    }

    private void decline(int state, IntPredicate actions) {
        for (int way = graph.firstWay[state]; way < graph.endWay[state]; way++) {
            declined.set(way, actions.test(graph.action[way]));
        }
    }

    private void passOn(int state, boolean decides, double[] mass) {
        // Each action's ways add up to 1.
        double taken = decides ? 0 : 1;
        for (int way = graph.firstWay[state]; decides && way < graph.endWay[state]; way++) {
            taken += declined.get(way) ? 0 : graph.chance[way];
        }
        for (int way = graph.firstWay[state]; way < graph.endWay[state]; way++) {
            if (!decides || !declined.get(way)) {
                flow.pass(way, graph.chance[way] / taken, mass, 0);
            }
        }
    }
}
