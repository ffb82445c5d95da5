package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Lanes;
import java.util.Arrays;

/** Hands out plane numbers. The last one freed is the next one used, because it is still in the nearest cache. */
final class Planes {
    private int[] holders = new int[64];
    private int[] free = new int[64];
    private int freeCount;
    private int count = Lanes.FIRST_FREE;

    int count() {
        return count;
    }

    int take() {
        if (count == holders.length) {
            holders = Arrays.copyOf(holders, count * 2);
            free = Arrays.copyOf(free, count * 2);
        }
        return share(freeCount > 0 ? free[--freeCount] : count++);
    }

    int share(int plane) {
        holders[plane]++;
        return plane;
    }

    boolean hasOneHolder(int plane) {
        return holders[plane] == 1;
    }

    void release(int plane) {
        if (--holders[plane] == 0) {
            free[freeCount++] = plane;
        }
    }
}
