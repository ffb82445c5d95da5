package fulcrum.engine.exact;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** Explores every state that some line of play reaches with more than a vanishing chance. */
final class Reachability {
    /** Far below what results show, because many such paths add up, and the likeliest is itself underestimated. */
    private static final double VANISHING = 1e-22;

    /** A likelier path to a state is followed on only if it is this much likelier, which bounds the repeats. */
    private static final double WORTH_REPEATING = 64;

    private Reachability() {}

    static void exploreAll(Explorer explorer) {
        StateGraph graph = explorer.graph;
        double[] likeliest = new double[64];
        likeliest[explorer.start] = 1;
        Queue<Integer> pending = new ArrayDeque<>();
        pending.add(explorer.start);
        while (!pending.isEmpty()) {
            int state = pending.remove();
            explorer.explore(state);
            likeliest = likeliest.length < graph.states ? Arrays.copyOf(likeliest, graph.states * 2) : likeliest;
            for (int way = graph.firstWay[state]; way < graph.endWay[state]; way++) {
                int next = graph.to[way];
                double chance = likeliest[state] * graph.chance[way];
                boolean matters = chance > VANISHING && chance > likeliest[next] * WORTH_REPEATING;
                if (matters) {
                    pending.add(next);
                }
                if (matters || (likeliest[next] > 0 && !graph.isExplored(next))) {
                    likeliest[next] = Math.max(likeliest[next], chance);
                }
            }
        }
    }
}
