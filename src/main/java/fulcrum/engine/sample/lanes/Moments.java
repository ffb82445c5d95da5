package fulcrum.engine.sample.lanes;

import java.math.BigInteger;

/**
 * A number's exact sum and sum of squares, from how many trials have each of its bits, and each pair of them, set.
 *
 * @param first where its counts begin in the counters
 */
public record Moments(int first, int width) {
    /** How many counts it keeps. */
    public int size() {
        return width * (width + 1) / 2;
    }

    public Instruction counting(int[] bits) {
        return lanes -> count(lanes, bits, counted(lanes), 0, lanes.words, 0);
    }

    public BigInteger sum(LaneCounts counters) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < width; i++) {
            sum = sum.add(BigInteger.valueOf(counters.bitCounts[at(i, i)]).shiftLeft(i));
        }
        return sum;
    }

    public BigInteger sumOfSquares(LaneCounts counters) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < width; i++) {
            for (int j = 0; j <= i; j++) {
                sum = sum.add(BigInteger.valueOf(counters.bitCounts[at(i, j)]).shiftLeft(i + j + (i == j ? 0 : 1)));
            }
        }
        return sum;
    }

    private int at(int high, int low) {
        return first + high * (high + 1) / 2 + low;
    }

    static long[] counted(Lanes lanes) {
        return lanes.copy(Operand.of(Lanes.COUNTED, false), lanes.scratch(1));
    }

    /** Counts some of the words, so far along the counters. */
    void count(Lanes lanes, int[] bits, long[] counted, int from, int to, int along) {
        long[] counts = lanes.counters.bitCounts;
        long[] high = lanes.scratch(0);
        for (int i = 0; i < width; i++) {
            if (lanes.isNowhere(bits[i])) {
                continue;
            }
            int set = keepCounted(high, lanes.plane(bits[i]), lanes.inversion(bits[i]), counted, from, to);
            counts[along + at(i, i)] += set;
            for (int j = 0; j < i && set > 0; j++) {
                long inversion = lanes.inversion(bits[j]);
                counts[along + at(i, j)] += lanes.isConstant(bits[j])
                        ? set & inversion
                        : countBoth(high, lanes.plane(bits[j]), inversion, from, to);
            }
        }
    }

    private static int keepCounted(long[] kept, long[] a, long na, long[] counted, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            kept[i] = (a[i] ^ na) & counted[i];
            count += Long.bitCount(kept[i]);
        }
        return count;
    }

    static int countBoth(long[] a, long[] b, long nb, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += Long.bitCount(a[i] & (b[i] ^ nb));
        }
        return count;
    }
}
