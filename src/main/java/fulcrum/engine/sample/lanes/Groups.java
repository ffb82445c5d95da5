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
        return lanes -> forEach(lanes, (group, from, to) -> {
            if ((lanes.firstWord + to) % wordsEach() == 0) {
                lanes.planes[Lanes.COUNTED][to - 1] &= -1L >>> -trialsEach;
            }
        });
    }

    /** Gives each lane the entry of the table for its group's alternative, as binary digits in these planes. */
    public Instruction supplying(int input, long[] table, int[] bits) {
        int[] byGroup = alternatives.get(input);
        return lanes -> forEach(lanes, (group, from, to) -> {
            for (int i = 0; i < bits.length; i++) {
                Arrays.fill(lanes.plane(bits[i]), from, to, -(table[byGroup[group]] >>> i & 1));
            }
        });
    }

    /** The counters keep each group's counts after those of the group before. */
    public Instruction counting(Moments moments, int[] bits) {
        return lanes -> forEach(
                lanes,
                (group, from, to) ->
                        moments.count(lanes, bits, from, to, group * (lanes.counters.bitCounts.length / count)));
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
