package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.input.Refusal;
import java.util.concurrent.CancellationException;

/** Where a policy leads: sends probability through an explored graph, one component at a time. */
final class PolicyEvaluation {
    private static final int MOST_SWEEPS = 200_000;

    interface Visitor {
        /** A trial comes to this decision so many times, on average. It is told once for each that is reached. */
        void visit(int state, double times);
    }

    private final SortedGraph graph;
    private final Policy policy;
    private final ProbabilityFlow flow;
    private final double[] mass;
    private final double negligible;

    /** For each state of the component in hand. */
    private double[] visits = new double[16];

    private PolicyEvaluation(SortedGraph graph, ProbabilityFlow flow, double negligible, Policy policy) {
        this.negligible = negligible;
        this.graph = graph;
        this.flow = flow;
        this.policy = policy;
        mass = new double[flow.stride];
    }

    /** @param negligible less probability than this is dropped */
    static void run(
            SortedGraph graph,
            ProbabilityFlow flow,
            double negligible,
            Policy policy,
            Visitor visitor,
            Progress progress) {
        PolicyEvaluation evaluation = new PolicyEvaluation(graph, flow, negligible, policy);
        for (int end = graph.bound(), first; end > 0; end = first) {
            first = graph.firstOf(end);
            evaluation.drain(first, end, progress);
            evaluation.report(first, end, visitor);
        }
    }

    private void drain(int first, int end, Progress progress) {
        visits = end - first <= visits.length ? visits : new double[end - first];
        for (int sweeps = 0; sweep(first, end); sweeps++) {
            if (sweeps == MOST_SWEEPS) {
                throw new Refusal(
                        "Perfect play does not end: a side can keep a conflict going for ever. Give the rules a limit on rounds.");
            }
            if (progress.cancelled()) {
                throw new CancellationException();
            }
        }
    }

    /** Whether any probability moved. */
    private boolean sweep(int first, int end) {
        boolean moved = false;
        for (int i = end - 1; i >= first; i--) {
            if (flow.waitingAt(i) >= negligible) {
                flow.lift(i, mass, 0);
                visits[i - first] += mass[0];
                move(i);
                moved = true;
            }
        }
        return moved;
    }

    private void move(int state) {
        int groups = graph.labels(state).groups;
        int group = groups > 1 ? policy.groupAt(state) : 0;
        if (groups == 0 && graph.pointOf(state).instruction.kind == Kind.END) {
            flow.arrive(state, mass, 0);
        } else if (groups == 0) {
            flow.drop(mass[0]);
        } else if (group != Policy.MIXED) {
            flow.pass(state, group, 1, mass, 0);
        } else {
            double[] shares = policy.mixAt(state);
            for (group = 0; group < groups; group++) {
                flow.pass(state, group, shares[group], mass, 0);
            }
        }
    }

    private void report(int first, int end, Visitor visitor) {
        for (int i = first; i < end; i++) {
            flow.drop(flow.waitingAt(i));
            if (visits[i - first] > 0 && graph.labels(i).groups > 1) {
                visitor.visit(i, visits[i - first]);
            }
            visits[i - first] = 0;
        }
    }
}
