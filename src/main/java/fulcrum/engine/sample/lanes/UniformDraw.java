package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * Draws a number from 0 to each lane's own limit, by rejection: a lane flips a coin for each digit that its limit has,
 * until the number is not above the limit. More than half succeed each time, so whole planes are flipped only while
 * that pays, and the last few lanes are finished one by one. A lane that does not ask gets 0.
 *
 * @param result planes of binary digits, lowest first, as are the others
 * @param needed whether the limit has this digit or a higher one
 */
@SuppressWarnings("ArrayRecordComponent")
public record UniformDraw(int[] result, int asking, int[] limit, int[] needed) implements Instruction {
    @Override
    public void run(Lanes lanes) {
        int asked = lanes.count(asking);
        if (asked == 0) {
            lanes.setToZero(result);
            return;
        }
        int n = lanes.words;
        long[] waiting = lanes.copy(asking, lanes.scratch(0));
        for (int digit : result) {
            Arrays.fill(lanes.output(digit), 0, n, 0);
        }
        for (int left = asked; left > n / 2 + 4; left = lanes.count(waiting)) {
            tryAll(lanes, waiting, n);
        }
        for (int word = 0; word < n; word++) {
            for (long left = waiting[word]; left != 0; left &= left - 1) {
                finish(lanes, word, Long.numberOfTrailingZeros(left));
            }
        }
        lanes.foldIfUniform(result);
    }

    private void tryAll(Lanes lanes, long[] waiting, int n) {
        long[] flips = lanes.scratch(1);
        long[] above = lanes.scratch(2);
        Arrays.fill(above, 0, n, 0);
        for (int i = 0; i < result.length; i++) {
            lanes.random.fill(flips, n);
            take(lanes.plane(result[i]), flips, lanes.plane(needed[i]), lanes.inversion(needed[i]), waiting, n);
            PlaneLoops.majority(
                    above, lanes.plane(result[i]), 0, lanes.plane(limit[i]), ~lanes.inversion(limit[i]), above, 0, n);
        }
        PlaneLoops.and(waiting, waiting, 0, above, 0, n);
    }

    private static void take(long[] digit, long[] flips, long[] needed, long inversion, long[] waiting, int n) {
        for (int i = 0; i < n; i++) {
            digit[i] ^= (digit[i] ^ (flips[i] & (needed[i] ^ inversion))) & waiting[i];
        }
    }

    private void finish(Lanes lanes, int word, int lane) {
        long number = lanes.random.below((int) new LaneNumber(0, limit).inLane(lanes, word, lane) + 1);
        for (int i = 0; i < result.length; i++) {
            long[] digit = lanes.plane(result[i]);
            digit[word] = (digit[word] & ~(1L << lane)) | (number >> i & 1) << lane;
        }
    }
}
