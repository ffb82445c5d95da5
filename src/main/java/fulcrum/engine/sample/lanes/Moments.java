package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.inversion;

import java.math.BigInteger;

/**
 * A number's exact sum and sum of squares, from how many trials have each of its bits, and each pair of them, set.
 *
 * @param first where its counts begin in the ledger
 */
public record Moments(int first, int width) {
    /** How many counts it keeps. */
    public int size() {
        return width * (width + 1) / 2;
    }

    public Instruction counting(int[] bits) {
        return lanes -> count(lanes, bits);
    }

    public BigInteger sum(Ledger ledger) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < width; i++) {
            sum = sum.add(BigInteger.valueOf(ledger.bitCounts[at(i, i)]).shiftLeft(i));
        }
        return sum;
    }

    public BigInteger sumOfSquares(Ledger ledger) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < width; i++) {
            for (int j = 0; j <= i; j++) {
                sum = sum.add(BigInteger.valueOf(ledger.bitCounts[at(i, j)]).shiftLeft(i + j + (i == j ? 0 : 1)));
            }
        }
        return sum;
    }

    private int at(int high, int low) {
        return first + high * (high + 1) / 2 + low;
    }

    private void count(Lanes lanes, int[] bits) {
        long[] counts = lanes.ledger.bitCounts;
        long[] high = lanes.scratch(0);
        for (int i = 0; i < width; i++) {
            Gates.and(high, 0, lanes.plane(bits[i]), inversion(bits[i]), lanes.planes[Lanes.COUNTED], 0, lanes.words);
            int set = lanes.count(high);
            counts[at(i, i)] += set;
            for (int j = 0; j < i && set > 0; j++) {
                counts[at(i, j)] += countBoth(high, lanes.plane(bits[j]), inversion(bits[j]), lanes.words);
            }
        }
    }

    private static int countBoth(long[] a, long[] b, long nb, int n) {
        int count = 0;
        for (int i = 0; i < n; i++) {
            count += Long.bitCount(a[i] & (b[i] ^ nb));
        }
        return count;
    }
}
