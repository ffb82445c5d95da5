package fulcrum.engine.sample.lanes;

/**
 * Within each word this is Warren's parallel compress and expand (Hacker's Delight, 7-4 and 7-5): six shifts, by
 * masks that are worked out once and serve every plane. The words are then joined end to end.
 */
final class DenseCompaction implements Compaction {
    private final long[][] moves;
    private final long[] work;
    private final long[] joined;

    /** For each wide word, the packed lane at which it begins. */
    private final int[] offsets;

    /** For each packed word, the last wide word that begins in it. */
    private final int[] lastOf;

    private long[] marked;
    private int words;
    private int packedWords;

    DenseCompaction(int capacity) {
        moves = new long[6][Lanes.lengthFor(capacity)];
        work = new long[Lanes.lengthFor(capacity)];
        joined = new long[work.length];
        marked = work;
        offsets = new int[capacity];
        lastOf = new int[capacity + 1];
    }

    @Override
    public void plan(long[] marked, int words) {
        this.marked = marked;
        this.words = words;
        // The last stage writes its moves over these.
        long[] mask = moves[moves.length - 1];
        long[] gaps = joined;
        int offset = 0;
        for (int i = 0; i < words; i++) {
            mask[i] = marked[i];
            gaps[i] = ~marked[i] << 1;
            offsets[i] = offset;
            lastOf[offset >> 6] = i;
            offset += Long.bitCount(marked[i]);
        }
        packedWords = (offsets[words - 1] >> 6) + 1;
        for (int stage = 0; stage < moves.length; stage++) {
            parityBelow(work, gaps, words);
            planStage(moves[stage], mask, gaps, work, 1 << stage, words);
        }
    }

    @Override
    public void compress(long[] wide, long[] packed) {
        squeezeLow(work, wide, marked, moves[0], moves[1], moves[2], words);
        squeezeHigh(work, moves[3], moves[4], moves[5], words);
        accumulate(joined, work, offsets, words);
        long before = 0;
        for (int i = 0; i < packedWords; i++) {
            int last = lastOf[i];
            packed[i] = joined[last] ^ before;
            before = joined[last] ^ (work[last] >>> 1 >>> ~offsets[last]);
        }
        packed[packedWords] = joined[words - 1] ^ before;
    }

    @Override
    public void expand(long[] packed, long inversion, long[] old, long[] wide) {
        split(work, packed, offsets, words);
        for (int i = 0; i < packedWords; i++) {
            work[lastOf[i]] |= packed[i + 1] << 1 << ~offsets[lastOf[i]];
        }
        spreadHigh(work, moves[5], moves[4], moves[3], words);
        spreadLow(work, moves[2], moves[1], moves[0], words);
        PlaneLoops.select(wide, work, inversion, old, marked, 0, words);
    }

    private static void parityBelow(long[] parity, long[] gaps, int n) {
        for (int i = 0; i < n; i++) {
            long x = gaps[i];
            x ^= x << 1;
            x ^= x << 2;
            x ^= x << 4;
            x ^= x << 8;
            x ^= x << 16;
            parity[i] = x ^ (x << 32);
        }
    }

    private static void planStage(long[] move, long[] mask, long[] gaps, long[] parity, int shift, int n) {
        for (int i = 0; i < n; i++) {
            long odd = parity[i];
            long moving = odd & mask[i];
            mask[i] = (mask[i] ^ moving) | (moving >>> shift);
            gaps[i] ^= gaps[i] & odd;
            move[i] = moving;
        }
    }

    private static void squeezeLow(long[] to, long[] from, long[] marked, long[] by1, long[] by2, long[] by4, int n) {
        for (int i = 0; i < n; i++) {
            to[i] = down(down(down(from[i] & marked[i], by1[i], 1), by2[i], 2), by4[i], 4);
        }
    }

    private static void squeezeHigh(long[] x, long[] by8, long[] by16, long[] by32, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = down(down(down(x[i], by8[i], 8), by16[i], 16), by32[i], 32);
        }
    }

    private static void spreadHigh(long[] x, long[] by32, long[] by16, long[] by8, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = up(up(up(x[i], by32[i], 32), by16[i], 16), by8[i], 8);
        }
    }

    private static void spreadLow(long[] x, long[] by4, long[] by2, long[] by1, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = up(up(up(x[i], by4[i], 4), by2[i], 2), by1[i], 1);
        }
    }

    private static long down(long x, long move, int shift) {
        long moving = x & move;
        return (x ^ moving) | (moving >>> shift);
    }

    private static long up(long x, long move, int shift) {
        return x ^ ((x ^ (x << shift)) & move);
    }

    /** A running exclusive-or, so that the words between any two can be had at once, and this loop needs no test. */
    private static void accumulate(long[] running, long[] x, int[] offsets, int n) {
        long all = 0;
        for (int i = 0; i < n; i++) {
            all ^= x[i] << offsets[i];
            running[i] = all;
        }
    }

    private static void split(long[] x, long[] packed, int[] offsets, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = packed[offsets[i] >> 6] >>> offsets[i];
        }
    }
}
