package fulcrum.engine.exact;

import java.util.Arrays;

/** Paths that stand at one merge point with their fields unpacked, and are about to branch. */
final class Frontier {
    final MergePoint point;
    final Transitions paths;

    /** For each field, its value on each path. */
    final long[][] fields;

    Frontier(MergePoint point, int capacity) {
        paths = new Transitions(capacity);
        this.point = point;
        fields = new long[point.registers.length][capacity];
    }

    /** With a path at each of so many states, whose keys these are. */
    static Frontier of(MergePoint point, KeyLayout layout, long[] keys, int count) {
        Frontier frontier = new Frontier(point, count);
        frontier.paths.startAtEach(count);
        for (int field = 0; field < frontier.fields.length; field++) {
            layout.unpack(field, keys, frontier.fields[field]);
        }
        return frontier;
    }

    /** Takes over these lanes, for which it was made. */
    void take(Columns columns, Transitions lanes, LaneSelection active) {
        for (int field = 0; field < fields.length; field++) {
            long[] values = fields[field];
            long[] column = columns.of(point.registers[field]);
            for (int k = 0; k < active.size; k++) {
                values[k] = column[active.lanes[k]];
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
}
