package fulcrum.engine.exact;

import java.util.Arrays;

/** Paths that stand at one merge point with their fields unpacked, and are about to branch. */
final class Frontier {
    final MergePoint point;
    final Transitions paths = new Transitions(16);

    /** For each field, its value on each path. */
    final long[][] fields;

    Frontier(MergePoint point) {
        this.point = point;
        fields = new long[point.registers.length][16];
    }

    /** Starts a path at each of these states, in place of any that it had. */
    void load(StateTable table, int[] states, int from, int to) {
        paths.size = 0;
        for (int i = from; i < to; i++) {
            paths.add(i - from, 1, Rewards.NOTHING);
        }
        for (int field = 0; field < fields.length; field++) {
            long[] values = withRoom(field, to - from);
            for (int i = from; i < to; i++) {
                values[i - from] = table.field(states[i], field);
            }
        }
    }

    void append(Columns columns, Transitions lanes, LaneSelection active) {
        int first = paths.size;
        for (int field = 0; field < fields.length; field++) {
            long[] values = withRoom(field, first + active.size);
            long[] column = columns.of(point.registers[field]);
            for (int k = 0; k < active.size; k++) {
                values[first + k] = column[active.lanes[k]];
            }
        }
        paths.append(lanes, active);
    }

    /** Gives each of so many lanes the fields of the path that it branches from. */
    void copyTo(Columns columns, int[] parents, int count, int[] except) {
        for (int field = 0; field < fields.length; field++) {
            if (Arrays.binarySearch(except, point.registers[field]) < 0) {
                gather(fields[field], parents, count, columns.of(point.registers[field]));
            }
        }
    }

    private static void gather(long[] values, int[] parents, int count, long[] column) {
        for (int lane = 0; lane < count; lane++) {
            column[lane] = values[parents[lane]];
        }
    }

    private long[] withRoom(int field, int size) {
        if (fields[field].length < size) {
            fields[field] = Arrays.copyOf(fields[field], size * 2);
        }
        return fields[field];
    }
}
