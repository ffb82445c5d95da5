package fulcrum.engine.exact;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/** A way to take the open decisions, worked out for each state when it is first asked for. Safe on any thread. */
final class Policy {
    static final int MIXED = -1;

    private final IntFunction<double[]> rule;

    /** One more than the group that is always taken; 0 if that is not known yet. Two threads would write the same. */
    private final int[] taken;

    private final Map<Integer, double[]> mixes = new ConcurrentHashMap<>();

    /** @param rule for a state, how often each of its groups of edges is taken */
    Policy(Graph graph, IntFunction<double[]> rule) {
        this.rule = rule;
        taken = new int[graph.bound()];
    }

    /** The group of edges that is always taken, or {@link #MIXED}. */
    int groupAt(int state) {
        if (taken[state] == 0) {
            double[] shares = rule.apply(state);
            int group = 0;
            while (group < shares.length && shares[group] != 1) {
                group++;
            }
            taken[state] = group < shares.length ? group + 1 : MIXED;
        }
        return Math.max(MIXED, taken[state] - 1);
    }

    double[] mixAt(int state) {
        return mixes.computeIfAbsent(state, rule::apply);
    }
}
