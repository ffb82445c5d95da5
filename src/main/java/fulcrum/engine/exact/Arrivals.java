package fulcrum.engine.exact;

import fulcrum.program.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where the paths out of a batch of states end, as keys that have not been looked up yet. */
final class Arrivals {
    /** More than this from one batch would fill the memory before any limit on states was reached. */
    private static final int MOST_PATHS = 6_000_000;

    /** Paths that ended at the same point, and whose keys begin at this word. */
    record Run(MergePoint point, KeyLayout layout, int firstPath, int count, int firstWord) {}

    final Transitions paths = new Transitions(64);
    final List<Run> runs = new ArrayList<>();
    long[] keys = new long[64];

    /** For each group of edges, its action. */
    final IntList actions = new IntList();

    /** For each state of the batch, where its groups end. */
    final IntList groupEnds = new IntList();

    private long[] scratch = {};
    private int words;

    void clear() {
        paths.size = 0;
        runs.clear();
        actions.clear();
        groupEnds.clear();
        words = 0;
    }

    void add(MergePoint point, Columns columns, Transitions lanes, LaneSelection active) {
        if (paths.size + active.size > MOST_PATHS) {
            throw new TooManyStates();
        }
        KeyLayout layout = point.layout();
        if (!pack(point, layout, columns, active)) {
            layout = point.widen(ranges(point, columns, active));
            if (!pack(point, layout, columns, active)) {
                throw new IllegalStateException("The rules made a number below the range that they promised");
            }
        }
        runs.add(new Run(point, layout, paths.size, active.size, words));
        words += active.size * layout.words;
        paths.append(lanes, active);
    }

    private boolean pack(MergePoint point, KeyLayout layout, Columns columns, LaneSelection active) {
        int end = words + active.size * layout.words;
        keys = end <= keys.length ? keys : Arrays.copyOf(keys, end * 2);
        scratch = active.size <= scratch.length ? scratch : new long[columns.capacity];
        return layout.pack(columns, point.registers, active, keys, words, scratch);
    }

    private static List<Range> ranges(MergePoint point, Columns columns, LaneSelection active) {
        List<Range> ranges = new ArrayList<>();
        for (int register : point.registers) {
            long[] column = columns.of(register);
            long least = Long.MAX_VALUE;
            long most = Long.MIN_VALUE;
            for (int k = 0; k < active.size; k++) {
                least = Math.min(least, column[active.lanes[k]]);
                most = Math.max(most, column[active.lanes[k]]);
            }
            ranges.add(new Range(least, most));
        }
        return ranges;
    }
}
