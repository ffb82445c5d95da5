package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * Comes up 1 with each lane's own chance, given as planes of binary digits after the point.
 *
 * <p>A lane flips fair coins until one shows heads, and takes the digit at that position: the k-th with chance 2^-k,
 * which sums to the chance itself. Each flip halves the lanes still waiting, so whole planes are flipped only while
 * that pays, and the last few lanes are finished one by one.
 */
public final class BiasedCoin implements Instruction {
    /**
     * The digits after those that have planes. So few lanes get to them that it is cheaper to look them up.
     *
     * @param inputs operands, whose bits in a lane are its place in the table, lowest first
     * @param table those digits, from the top bit of a word down
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Rest(int[] inputs, long[] table) {
        /** All ones or all zeros. */
        private long digit(int position, Lanes lanes, int word, long lane) {
            int place = 0;
            for (int i = 0; i < inputs.length; i++) {
                place |= isNonZero(lane & (lanes.plane(inputs[i])[word] ^ lanes.inversion(inputs[i]))) << i;
            }
            return table[place] << Math.min(position, Long.SIZE - 1) >> (Long.SIZE - 1);
        }
    }

    private final int result;
    private final int asking;
    private final int[] digits;
    private final Rest rest;

    public BiasedCoin(int result, int asking, int[] digits, Rest rest) {
        this.result = result;
        this.asking = asking;
        this.digits = digits;
        this.rest = rest;
    }

    @Override
    public void run(Lanes lanes) {
        int left = lanes.count(asking);
        if (left == 0) {
            lanes.setToZero(result);
            return;
        }
        int n = lanes.words;
        long[] heads = lanes.output(result);
        long[] waiting = lanes.copy(asking, lanes.scratch(0));
        long[] flips = lanes.scratch(1);
        Arrays.fill(heads, 0, n, 0);
        int digit = 0;
        for (; left > n / 2 + 8 && digit < digits.length; left /= 2) {
            lanes.random.fill(flips, n);
            take(heads, waiting, flips, lanes.plane(digits[digit]), lanes.inversion(digits[digit]), n);
            digit++;
        }
        int stragglers = 0;
        for (int word = 0; word < n; word++) {
            lanes.positions[stragglers] = word;
            stragglers += isNonZero(waiting[word]);
        }
        while (stragglers > 0) {
            lanes.random.fill(flips, stragglers);
            stragglers = finishOneLaneEach(lanes, stragglers, digit, heads, waiting, flips);
        }
        lanes.foldIfUniform(result);
    }

    private static void take(long[] heads, long[] waiting, long[] flips, long[] digit, long inversion, int n) {
        for (int i = 0; i < n; i++) {
            long stopping = flips[i] & waiting[i];
            waiting[i] ^= stopping;
            heads[i] |= stopping & (digit[i] ^ inversion);
        }
    }

    private int finishOneLaneEach(Lanes lanes, int words, int firstDigit, long[] heads, long[] waiting, long[] flips) {
        int[] positions = lanes.positions;
        int remaining = 0;
        for (int i = 0; i < words; i++) {
            int word = positions[i];
            long lane = Long.lowestOneBit(waiting[word]);
            int digit = firstDigit + Long.numberOfTrailingZeros(flips[i]);
            heads[word] |= lane
                    & (digit < digits.length
                            ? lanes.plane(digits[digit])[word] ^ lanes.inversion(digits[digit])
                            : rest.digit(digit - digits.length, lanes, word, lane));
            waiting[word] ^= lane;
            positions[remaining] = word;
            remaining += isNonZero(waiting[word]);
        }
        return remaining;
    }

    /** 1 or 0, with no branch for the processor to guess wrong. */
    private static int isNonZero(long word) {
        return (int) ((word | -word) >>> 63);
    }
}
