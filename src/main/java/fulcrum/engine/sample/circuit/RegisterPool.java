package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Lanes;
import java.util.Arrays;

/** Hands out registers. The last one freed is the next one used, because its plane is still in the nearest cache. */
final class RegisterPool {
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

    int share(int register) {
        holders[register]++;
        return register;
    }

    void release(int register) {
        if (--holders[register] == 0) {
            free[freeCount++] = register;
        }
    }
}
