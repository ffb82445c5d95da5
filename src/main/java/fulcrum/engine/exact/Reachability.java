package fulcrum.engine.exact;

import fulcrum.program.Step;
import java.util.Arrays;
import java.util.BitSet;

/** Explores every state that some line of play reaches with more than a vanishing chance. */
final class Reachability {
    /** Far below what results show, because many such paths add up, and the likeliest is itself underestimated. */
    private static final float VANISHING = 1e-22f;

    /** A likelier path to an explored state is followed on only if it is this much likelier, which bounds the repeats. */
    private static final float WORTH_REPEATING = 64;

    private final Explorer explorer;
    private final StateGraph graph;
    private final StateQueue queue;
    private final BitSet underestimated = new BitSet();
    private final boolean withinLimits;

    /** How often each merge point has been drained. No state is more laps deep than that. */
    private final long[] turns;

    private float[] likeliest = new float[0];

    private Reachability(Explorer explorer, boolean withinLimits) {
        this.withinLimits = withinLimits;
        turns = new long[explorer.code.instructions.size()];
        this.explorer = explorer;
        graph = explorer.graph;
        queue = new StateQueue(explorer);
    }

    /** @param withinLimits whether to give up before a state that may lie past a far limit on laps */
    static void exploreAll(Explorer explorer, boolean withinLimits) {
        Reachability search = new Reachability(explorer, withinLimits);
        search.likeliest = new float[explorer.graph.bound()];
        search.reach(explorer.start, 1);
        do {
            search.drain();
        } while (search.reconsider());
    }

    /** Goes round the program, so that states pile up at each merge point and are explored in large batches. */
    private void drain() {
        for (int at = queue.nextFrom(0); at != StateQueue.NONE; ) {
            Instruction instruction = explorer.code.instructions.get(at);
            if (withinLimits && instruction.hasFarLimit() && ++turns[at] >= instruction.step(Step.Loop.class).limit()) {
                throw FarLimits.reached();
            }
            int[] states = queue.drain(at);
            explorer.explore(states);
            if (likeliest.length < graph.bound()) {
                likeliest = Arrays.copyOf(likeliest, graph.bound() * 2);
            }
            for (int state : states) {
                follow(state);
            }
            int next = queue.nextFrom(at + 1);
            at = next != StateQueue.NONE ? next : queue.nextFrom(0);
        }
    }

    /** Likelier paths to explored states matter only if some state has been left out. */
    private boolean reconsider() {
        if (graph.unexplored() == 0 || underestimated.isEmpty()) {
            return false;
        }
        underestimated.stream().forEach(queue::add);
        underestimated.clear();
        return true;
    }

    private void follow(int state) {
        EdgeLabels labels = graph.labels(state);
        int[] targets = graph.targets(state);
        int first = graph.firstTarget(state);
        double here = likeliest[state];
        for (int edge = 0; edge < labels.edges; edge++) {
            float chance = (float) (here * labels.chance[edge]);
            if (chance > likeliest[targets[first + edge]] && chance > VANISHING) {
                reach(targets[first + edge], chance);
            }
        }
    }

    private void reach(int state, float chance) {
        if (likeliest[state] == 0) {
            queue.add(state);
        } else if (graph.isExplored(state)) {
            if (chance <= likeliest[state] * WORTH_REPEATING) {
                return;
            }
            underestimated.set(state);
        }
        likeliest[state] = chance;
    }
}
