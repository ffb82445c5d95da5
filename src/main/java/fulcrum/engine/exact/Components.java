package fulcrum.engine.exact;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The graph's strongly connected components, each after all that it leads to (Gabow, 2000). Only a run of misses comes
 * back to a state, so they are small, and each can be settled by itself while it is in the cache.
 */
final class Components {
    /** Every state, with each component's together. */
    final int[] order;

    private final BitSet firsts = new BitSet();
    private int placed;

    Components(StateGraph graph, int start) {
        order = new int[graph.states];
        // A state's mark is 0 until it is met, then its place among the open ones, from 1.
        int[] mark = new int[graph.states];
        int[] open = new int[graph.states];
        int[] roots = new int[graph.states];
        int[] path = new int[graph.states];
        int[] nextWay = Arrays.copyOf(graph.firstWay, graph.states);
        int opened = 0;
        int rooted = 0;
        path[0] = start;
        for (int depth = 0; depth >= 0; ) {
            int state = path[depth];
            if (mark[state] == 0) {
                open[opened++] = state;
                mark[state] = opened;
                roots[rooted++] = opened;
            } else if (nextWay[state] < graph.endWay[state]) {
                int next = graph.to[nextWay[state]++];
                if (mark[next] == 0) {
                    path[++depth] = next;
                }
                while (mark[next] > 0 && mark[next] < roots[rooted - 1]) {
                    rooted--;
                }
            } else {
                if (roots[rooted - 1] == mark[state]) {
                    opened = close(open, roots[--rooted] - 1, opened, mark);
                }
                depth--;
            }
        }
    }

    int size() {
        return placed;
    }

    /** Where the component that begins at this place in the order ends. */
    int endOf(int first) {
        int next = firsts.nextSetBit(first + 1);
        return next < 0 ? placed : next;
    }

    /** Where the component that ends at this place in the order begins. */
    int firstOf(int end) {
        return firsts.previousSetBit(end - 1);
    }

    private int close(int[] open, int first, int end, int[] mark) {
        firsts.set(placed);
        for (int i = end - 1; i >= first; i--) {
            order[placed++] = open[i];
            mark[open[i]] = -1;
        }
        return first;
    }
}
