package fulcrum.engine.exact;

import java.util.Arrays;
import java.util.BitSet;

/** States that await their turn, sorted by merge point so that each point's can be played together. */
final class StateQueue {
    static final int NONE = -1;

    private final StateGraph graph;
    private final IntList[] waiting;
    private final BitSet busy = new BitSet();

    StateQueue(Explorer explorer) {
        graph = explorer.graph;
        waiting = new IntList[explorer.code.instructions.size()];
        Arrays.setAll(waiting, at -> new IntList());
    }

    void add(int state) {
        int at = graph.pointOf(state).at;
        if (waiting[at].isEmpty()) {
            busy.set(at);
        }
        waiting[at].add(state);
    }

    /** The first instruction from this one on at which any wait, or {@link #NONE}. */
    int nextFrom(int at) {
        return busy.nextSetBit(at);
    }

    int[] drain(int at) {
        busy.clear(at);
        return waiting[at].drain();
    }
}
