package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.ValueIteration.Backup;
import fulcrum.program.Step;
import java.util.Arrays;

/**
 * Explores a game until no way of playing it has more than a vanishing chance of getting to a state that is left. A
 * state's likeliest path decides whether it is explored; but many paths add up, so the result is then checked.
 */
final class Reachability {
    /** Paths are measured by their surprise: the logarithm of one over their chance. This is a chance of 10^-22. */
    private static final float HORIZON = 50;

    /** A game with no wider field than this has a last state, and it is quicker to get there than to check. */
    private static final long NARROW = 1024;

    private static final double VANISHING = 1e-10;

    private final Explorer explorer;
    private final StateGraph graph;
    private final StateQueue queue;
    private final boolean withinLimits;

    /** How often each merge point has been drained. No state is more laps deep than that. */
    private final long[] turns;

    private float[] surprises = {};
    private float horizon;

    private Reachability(Explorer explorer, boolean withinLimits) {
        this.explorer = explorer;
        this.withinLimits = withinLimits;
        graph = explorer.graph;
        queue = new StateQueue(explorer);
        turns = new long[explorer.code.instructions.size()];
        horizon = explorer.widestField() <= NARROW ? 3 * HORIZON : HORIZON;
    }

    /** @param withinLimits whether to give up before a state that may lie past a far limit on laps */
    static SortedGraph exploreAll(Explorer explorer, boolean withinLimits, Progress progress) {
        Reachability search = new Reachability(explorer, withinLimits);
        search.makeRoom();
        search.reach(explorer.start, 0);
        while (true) {
            search.drain();
            SortedGraph sorted = new SortedGraph(explorer.graph, explorer.start);
            if (explorer.graph.unexplored() == 0
                    || new ValueIteration(explorer, sorted, new Escape(sorted), progress).valueOf(sorted.start())
                            <= 1) {
                explorer.graph.dropTargets();
                return sorted;
            }
            search.deepen();
        }
    }

    /** Goes round the program, so that states pile up at each merge point and are explored in large batches. */
    private void drain() {
        for (int at = queue.nextFrom(0); at != StateQueue.NONE; ) {
            BatchInstruction instruction = explorer.code.instructions.get(at);
            if (withinLimits
                    && instruction.hasFarLimit()
                    && ++turns[at] >= instruction.step(Step.Loop.class).limit()) {
                throw FarLimits.reached();
            }
            int[] states = queue.drain(at);
            explorer.explore(states);
            makeRoom();
            follow(states);
            int next = queue.nextFrom(at + 1);
            at = next != StateQueue.NONE ? next : queue.nextFrom(0);
        }
    }

    private void deepen() {
        horizon *= 2;
        for (int state = 0; state < graph.bound(); state++) {
            if (!graph.isExplored(state) && surprises[state] < horizon) {
                queue.add(state);
            }
        }
    }

    private void follow(int[] states) {
        for (int state : states) {
            follow(state);
        }
    }

    private void follow(int state) {
        EdgeLabels labels = graph.labels(state);
        int[] targets = graph.targets(state);
        int first = graph.firstTarget(state);
        float here = surprises[state];
        for (int edge = 0; edge < labels.edges; edge++) {
            if (here + labels.surprise[edge] < surprises[targets[first + edge]]) {
                reach(targets[first + edge], here + labels.surprise[edge]);
            }
        }
    }

    private void reach(int state, float surprise) {
        if (surprise < horizon && surprises[state] >= horizon) {
            queue.add(state);
        }
        surprises[state] = surprise;
    }

    private void makeRoom() {
        int length = surprises.length;
        if (length < graph.bound()) {
            surprises = Arrays.copyOf(surprises, graph.bound() + graph.bound() / 2);
            Arrays.fill(surprises, length, surprises.length, Float.POSITIVE_INFINITY);
        }
    }

    /** The chance of getting to a state that is not explored, if every decision tries to, in units of a vanishing one. */
    private record Escape(SortedGraph graph) implements ValueIteration.Equations {
        @Override
        public Backup backupAt(MergePoint point) {
            return Backup.HIGHEST;
        }

        @Override
        public double finalValue(int state) {
            return graph.isExplored(state) ? 0 : 1 / VANISHING;
        }

        @Override
        public double tolerance() {
            return 1e-6;
        }
    }
}
