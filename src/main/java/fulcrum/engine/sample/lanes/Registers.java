package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * Says which plane holds each register's bit. Registers share planes, and one whose bit is the same in every lane holds
 * none, so that copying a bit, or a gate that folds, costs no pass over memory.
 */
final class Registers {
    /** Plane 0 is all zeros, and is never written. */
    final long[][] planes;

    private final int[] held;
    private final int[] holders;
    private final long[] versions;

    /** The last one freed is the next one used, because it is still in the nearest cache. */
    private final int[] free;

    private int[] moving = new int[0];
    private int freeCount;
    private long writes;

    Registers(int count, int length) {
        planes = new long[count][];
        // The first few to be made may be aligned unlike the rest, and the last numbers are the least used.
        for (int plane = count - 1; plane >= 0; plane--) {
            planes[plane] = new long[length];
        }
        held = new int[count];
        holders = new int[count];
        versions = new long[count];
        free = new int[count];
        clear();
    }

    int count() {
        return held.length;
    }

    void clear() {
        Arrays.fill(held, Operand.NO);
        Arrays.fill(holders, 0);
        // Two more than there are registers, so that it is never free, and never one register's alone.
        holders[0] = count() + 2;
        for (freeCount = 0; freeCount < count() - 1; freeCount++) {
            free[freeCount] = count() - 1 - freeCount;
        }
    }

    /** From a register's operand to a plane's. */
    int read(int operand) {
        return held[operand >> 1] ^ (operand & 1);
    }

    /** Has the register's operand read as the plane's. */
    void assign(int operand, int value) {
        holders[Operand.number(value)]++;
        replace(operand, value);
    }

    /** Gives a register a plane of its own to write: the one that it has, if no other shares that. */
    long[] renew(int operand) {
        int plane = Operand.number(held[operand >> 1]);
        if (holders[plane] != 1) {
            holders[plane]--;
            plane = free[--freeCount];
            holders[plane] = 1;
        }
        held[operand >> 1] = plane << 1 | (operand & 1);
        versions[plane] = ++writes;
        return planes[plane];
    }

    /** Assigns all at once, so that a register may be both read and written. */
    void assignAll(int[] targets, int[] sources) {
        if (moving.length < sources.length) {
            moving = new int[sources.length];
        }
        for (int i = 0; i < sources.length; i++) {
            moving[i] = read(sources[i]);
            holders[Operand.number(moving[i])]++;
        }
        for (int i = 0; i < targets.length; i++) {
            replace(targets[i], moving[i]);
        }
    }

    /** Tells a plane's operand from any other, and from itself once the plane is written again. It inverts as they do. */
    long version(int value) {
        return versions[Operand.number(value)] << 1 | (value & 1);
    }

    private void replace(int operand, int value) {
        int old = Operand.number(held[operand >> 1]);
        held[operand >> 1] = value ^ (operand & 1);
        if (--holders[old] == 0) {
            free[freeCount++] = old;
        }
    }
}
