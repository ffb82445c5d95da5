package fulcrum.engine.exact;

/** The lanes of a batch that are at the same instruction. */
final class LaneSelection {
    final int[] lanes;
    int size;

    LaneSelection(int capacity) {
        lanes = new int[capacity];
    }

    void selectFirst(int count) {
        for (size = 0; size < count; size++) {
            lanes[size] = size;
        }
    }

    void copy(LaneSelection other) {
        System.arraycopy(other.lanes, 0, lanes, 0, other.size);
        size = other.size;
    }

    /** Keeps the lanes in which this register's column holds one of its set. */
    void keepIf(long[] column, ValueSets sets, int register) {
        int kept = 0;
        for (int k = 0; k < size; k++) {
            if (sets.mayHold(register, column[lanes[k]])) {
                lanes[kept++] = lanes[k];
            }
        }
        size = kept;
    }

    /** Takes over all of the other's lanes. */
    void absorb(LaneSelection other) {
        System.arraycopy(other.lanes, 0, lanes, size, other.size);
        size += other.size;
        other.size = 0;
    }

    /** Hands over the lanes in which this column holds 0. */
    void keepWhere(long[] column, LaneSelection others) {
        int count = size;
        int kept = 0;
        int moved = others.size;
        int[] rest = others.lanes;
        for (int k = 0; k < count; k++) {
            // Without a branch, since the processor could not guess it.
            int lane = lanes[k];
            long value = column[lane];
            int holds = (int) ((value | -value) >>> 63);
            lanes[kept] = lane;
            rest[moved] = lane;
            kept += holds;
            moved += 1 - holds;
        }
        size = kept;
        others.size = moved;
    }
}
