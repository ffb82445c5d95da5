package fulcrum.engine.exact;

import java.util.BitSet;

/**
 * The graph's strongly connected components, each after all that it leads to (Pearce, 2016). Only a run of misses comes
 * back to a state, so they are small, and each can be settled by itself while it is in the cache. Within one, a state
 * comes after those that it leads to, as far as the cycles allow.
 */
final class Components {
    private static final int PLACED = Integer.MAX_VALUE;

    /** Every state, with each component's together. */
    final int[] order;

    private final BitSet firsts = new BitSet();
    private int placed;

    Components(StateGraph graph, int start) {
        order = new int[graph.states()];
        new Search(graph).from(start);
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

    private final class Search {
        private final StateGraph graph;

        /** 0 until a state is met; then the earliest visit that it is known to lead back to. */
        private final int[] low;

        /** For each state on the path: the state, its visit, its next edge, and how many were finished before it. */
        private final IntList path = new IntList();

        private final IntList finished = new IntList();
        private int visits;

        Search(StateGraph graph) {
            this.graph = graph;
            low = new int[graph.bound()];
        }

        void from(int start) {
            low[start] = ++visits;
            push(start, visits, 0, 0);
            while (!path.isEmpty()) {
                resume();
            }
        }

        private void resume() {
            int before = path.removeLast();
            int edge = path.removeLast();
            int visit = path.removeLast();
            int state = path.removeLast();
            int[] targets = graph.targets(state);
            int first = graph.firstTarget(state);
            int earliest = low[state];
            for (int edges = graph.labels(state).edges; edge < edges; edge++) {
                int next = targets[first + edge];
                if (low[next] == 0) {
                    low[state] = earliest;
                    push(state, visit, edge, before);
                    low[next] = ++visits;
                    push(next, visits, 0, finished.size());
                    return;
                }
                earliest = Math.min(earliest, low[next]);
            }
            low[state] = earliest;
            finished.add(state);
            if (earliest == visit) {
                close(before);
            }
        }

        private void push(int state, int visit, int edge, int before) {
            path.add(state);
            path.add(visit);
            path.add(edge);
            path.add(before);
        }

        private void close(int first) {
            firsts.set(placed);
            for (int i = first; i < finished.size(); i++) {
                order[placed++] = finished.get(i);
                low[finished.get(i)] = PLACED;
            }
            finished.truncate(first);
        }
    }
}
