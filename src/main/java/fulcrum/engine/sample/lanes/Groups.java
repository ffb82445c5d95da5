package fulcrum.engine.sample.lanes;

import fulcrum.program.Input;
import java.util.Arrays;
import java.util.List;

/**
 * Divides a run into groups of trials, each with its own inputs and its own counts. A group takes whole words, so that
 * an input is the same in all 64 lanes of a word; the lanes left over in its last word are not played.
 *
 * @param alternatives for each input, the alternative of each group
 */
public record Groups(List<Input> inputs, List<int[]> alternatives, int count, long trialsEach) {
    /** The words of one group that lie in some lanes. */
    private interface Run {
        void visit(int group, int from, int to);
    }

    /** With those that are not played. */
    public long lanes() {
        return count * wordsEach() * Long.SIZE;
    }

    /** Leaves out the lanes that are left over. It must come before all else. */
    public Instruction trimming() {
        int counted = Operand.of(Lanes.COUNTED, false);
        return lanes -> {
            long[] plane = lanes.output(counted);
            forEach(lanes, (group, from, to) -> {
                Arrays.fill(plane, from, to, -1);
                if ((lanes.firstWord + to) % wordsEach() == 0) {
                    plane[to - 1] = -1L >>> -trialsEach;
                }
            });
            lanes.foldIfUniform(counted);
        };
    }

    /** Gives each lane the entry of the table for its group's alternative, as binary digits in these registers. */
    public Instruction supplying(int input, long[] table, int[] bits) {
        int[] byGroup = alternatives.get(input);
        return lanes -> {
            for (int i = 0; i < bits.length; i++) {
                int digit = i;
                long[] plane = lanes.output(bits[i]);
                forEach(
                        lanes,
                        (group, from, to) -> Arrays.fill(plane, from, to, -(table[byGroup[group]] >>> digit & 1)));
                lanes.foldIfUniform(bits[i]);
            }
        };
    }

    /** The counters keep each group's counts after those of the group before. */
    public Instruction counting(Moments moments, int[] bits) {
        return lanes -> {
            long[] counted = Moments.counted(lanes);
            int size = lanes.counters.bitCounts.length / count;
            forEach(lanes, (group, from, to) -> moments.count(lanes, bits, counted, from, to, group * size));
        };
    }

    /** One group's part of the whole run's counters. */
    public LaneCounts share(LaneCounts whole, int group) {
        int size = whole.bitCounts.length / count;
        LaneCounts share = new LaneCounts(size, 0);
        System.arraycopy(whole.bitCounts, group * size, share.bitCounts, 0, size);
        share.trials = trialsEach;
        return share;
    }

    private long wordsEach() {
        return (trialsEach + Long.SIZE - 1) / Long.SIZE;
    }

    private void forEach(Lanes lanes, Run run) {
        for (int from = 0, to; from < lanes.words; from = to) {
            long group = (lanes.firstWord + from) / wordsEach();
            to = (int) Math.min(lanes.words, (group + 1) * wordsEach() - lanes.firstWord);
            run.visit((int) group, from, to);
        }
    }
}
