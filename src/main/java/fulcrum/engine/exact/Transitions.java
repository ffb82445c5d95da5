package fulcrum.engine.exact;

import java.util.Arrays;

/** For each of a number of paths out of a batch of states, what has happened along it. */
final class Transitions {
    int size;

    /** The group of edges that it belongs to: a state, and an action there. */
    int[] group;

    double[] chance;
    int[] effect;

    Transitions(int capacity) {
        group = new int[capacity];
        chance = new double[capacity];
        effect = new int[capacity];
    }

    void append(Transitions from, LaneSelection selection) {
        int count = selection.size;
        makeRoom(count);
        int[] lanes = selection.lanes;
        for (int k = 0; k < count; k++) {
            group[size + k] = from.group[lanes[k]];
            chance[size + k] = from.chance[lanes[k]];
            effect[size + k] = from.effect[lanes[k]];
        }
        size += count;
    }

    /** Starts so many paths, each in a group of its own. */
    void startAtEach(int count) {
        for (size = 0; size < count; size++) {
            group[size] = size;
            chance[size] = 1;
            effect[size] = Rewards.NOTHING;
        }
    }

    private void makeRoom(int more) {
        if (size + more > group.length) {
            group = Arrays.copyOf(group, (size + more) * 2);
            chance = Arrays.copyOf(chance, group.length);
            effect = Arrays.copyOf(effect, group.length);
        }
    }
}
