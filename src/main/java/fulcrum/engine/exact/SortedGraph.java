package fulcrum.engine.exact;

import java.util.BitSet;

/**
 * The graph numbered anew by its strongly connected components, each after all that it leads to (Pearce, 2016). Only a
 * run of misses comes back to a state, so they are small, and a pass reads its way through memory nearly in order.
 * Within one, a state comes after those that it leads to, as far as the cycles allow.
 */
final class SortedGraph implements Graph {
    private final StateGraph unsorted;

    /** For each state, its number in the unsorted graph. */
    private final int[] originals;

    /**
     * For each state of the unsorted graph: 0 until the search meets it; then the earliest visit that it is known to
     * lead back to; and at last its new number, counted down from the highest int so as to be later than any visit.
     */
    private final int[] marks;

    private final int[] labels;
    private final int[] firstTargets;
    private final int[] targets;
    private final BitSet firsts = new BitSet();
    private int size;
    private int edges;

    SortedGraph(StateGraph unsorted, int start) {
        this.unsorted = unsorted;
        originals = new int[unsorted.states()];
        marks = new int[unsorted.bound()];
        labels = new int[unsorted.states()];
        firstTargets = new int[unsorted.states()];
        targets = new int[unsorted.edges()];
        new Search().from(start);
    }

    /** The state at which a trial begins, which leads to all the others. */
    int start() {
        return size - 1;
    }

    /** Where the component that begins with this state ends. */
    int endOf(int first) {
        int next = firsts.nextSetBit(first + 1);
        return next < 0 ? size : next;
    }

    /** Where the component that ends before this state begins. */
    int firstOf(int end) {
        return firsts.previousSetBit(end - 1);
    }

    /** The explored state of this table whose fields begin this array, or {@link StateTable#ABSENT}. */
    int find(StateTable table, long[] fields) {
        int original = table.find(fields);
        return original == StateTable.ABSENT || !unsorted.isExplored(original) ? StateTable.ABSENT : sorted(original);
    }

    boolean isExplored(int state) {
        return unsorted.isExplored(originals[state]);
    }

    StateTable tableOf(int state) {
        return unsorted.tableOf(originals[state]);
    }

    long field(int state, int field) {
        return tableOf(state).field(originals[state], field);
    }

    @Override
    public int bound() {
        return size;
    }

    @Override
    public MergePoint pointOf(int state) {
        return tableOf(state).point;
    }

    @Override
    public long[] unpack(int state, long[] registers) {
        return unsorted.unpack(originals[state], registers);
    }

    @Override
    public EdgeLabels labels(int state) {
        return unsorted.numbered(labels[state]);
    }

    @Override
    public int[] targets(int state) {
        return targets;
    }

    @Override
    public int firstTarget(int state) {
        return firstTargets[state];
    }

    private int sorted(int original) {
        return Integer.MAX_VALUE - marks[original];
    }

    private void copyEdges(int state) {
        EdgeLabels own = unsorted.labels(originals[state]);
        int[] from = unsorted.targets(originals[state]);
        int first = unsorted.firstTarget(originals[state]);
        labels[state] = own.number;
        firstTargets[state] = edges;
        for (int edge = 0; edge < own.edges; edge++) {
            targets[edges + edge] = sorted(from[first + edge]);
        }
        edges += own.edges;
    }

    private final class Search {
        /** For each state on the path: the state, its visit, its next edge, and how many were finished before it. */
        private final IntList path = new IntList();

        private final IntList finished = new IntList();
        private int visits;

        void from(int start) {
            marks[start] = ++visits;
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
            int[] to = unsorted.targets(state);
            int first = unsorted.firstTarget(state);
            int earliest = marks[state];
            for (int end = unsorted.labels(state).edges; edge < end; edge++) {
                int next = to[first + edge];
                if (marks[next] == 0) {
                    marks[state] = earliest;
                    push(state, visit, edge, before);
                    marks[next] = ++visits;
                    push(next, visits, 0, finished.size());
                    return;
                }
                earliest = Math.min(earliest, marks[next]);
            }
            marks[state] = earliest;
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

        private void close(int before) {
            int first = size;
            firsts.set(first);
            for (int i = before; i < finished.size(); i++) {
                marks[finished.get(i)] = Integer.MAX_VALUE - size;
                originals[size++] = finished.get(i);
            }
            finished.truncate(before);
            for (int state = first; state < size; state++) {
                copyEdges(state);
            }
        }
    }
}
