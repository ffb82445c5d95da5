package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * Moves the busy lanes of sparse planes side by side into shorter ones, and back.
 *
 * <p>Within each word this is Warren's parallel compress and expand (Hacker's Delight, 7-4 and 7-5): six shifts, by
 * masks that are worked out once and serve every plane. The words are then joined end to end.
 */
final class Packing {
    private final Lanes wide;
    private final Lanes narrow;
    private final long[][] moves;
    private final long[] staysInWord;
    private final int[] offsets;
    private final long[] work;

    Packing(Lanes wide) {
        this.wide = wide;
        narrow = new Lanes(wide.planes.length, mostWords(wide.capacity), wide.random, wide.costs, wide.counters);
        moves = new long[6][Lanes.lengthFor(wide.capacity)];
        work = new long[Lanes.lengthFor(wide.capacity)];
        staysInWord = new long[wide.capacity];
        offsets = new int[wide.capacity + 1];
    }

    /** The most words that planes of this length can be packed into. */
    static int mostWords(int words) {
        return words * 5 / 8;
    }

    /** Gives lanes that hold just the busy lanes of these planes, under the same plane numbers. */
    Lanes pack(long[] busy, int[] planes) {
        int n = wide.words;
        plan(busy, n);
        for (int plane : planes) {
            // The high bits of a number often are, and inputs that a block's groups agree on.
            if (wide.isUniform(wide.planes[plane])) {
                Arrays.fill(narrow.planes[plane], 0, offsets[n] / Long.SIZE + 1, wide.planes[plane][0]);
                continue;
            }
            squeezeLow(work, wide.planes[plane], busy, moves[0], moves[1], n);
            squeeze(work, moves[2], 4, moves[3], 8, n);
            squeeze(work, moves[4], 16, moves[5], 32, n);
            join(narrow.planes[plane], n);
        }
        narrow.counters = wide.counters;
        narrow.words = Lanes.wordsFor(offsets[n]);
        return narrow;
    }

    /** Puts these planes of the packed lanes back where they came from. */
    void unpack(long[] busy, int[] planes) {
        int n = wide.words;
        for (int plane : planes) {
            split(narrow.planes[plane], n);
            spread(work, moves[5], 32, moves[4], 16, moves[3], 8, n);
            spread(work, moves[2], 4, moves[1], 2, moves[0], 1, n);
            Gates.select(wide.planes[plane], work, 0, wide.planes[plane], 0, busy, 0, n);
        }
    }

    private void plan(long[] busy, int n) {
        long[] mask = wide.scratch(0);
        long[] gaps = wide.scratch(1);
        int offset = 0;
        for (int i = 0; i < n; i++) {
            mask[i] = busy[i];
            gaps[i] = ~busy[i] << 1;
            int next = offset + Long.bitCount(busy[i]);
            staysInWord[i] = (next >> 6) - (offset >> 6) - 1L;
            offsets[i] = offset;
            offset = next;
        }
        offsets[n] = offset;
        for (int stage = 0; stage < moves.length; stage++) {
            parityBelow(work, gaps, n);
            planStage(moves[stage], mask, gaps, work, 1 << stage, n);
        }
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

    private static void squeezeLow(long[] to, long[] from, long[] busy, long[] byOne, long[] byTwo, int n) {
        for (int i = 0; i < n; i++) {
            to[i] = down(down(from[i] & busy[i], byOne[i], 1), byTwo[i], 2);
        }
    }

    private static void squeeze(long[] x, long[] first, int near, long[] second, int far, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = down(down(x[i], first[i], near), second[i], far);
        }
    }

    private static void spread(long[] x, long[] first, int far, long[] second, int mid, long[] third, int near, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = up(up(up(x[i], first[i], far), second[i], mid), third[i], near);
        }
    }

    private static long down(long x, long move, int shift) {
        long moving = x & move;
        return (x ^ moving) | (moving >>> shift);
    }

    private static long up(long x, long move, int shift) {
        return x ^ ((x ^ (x << shift)) & move);
    }

    private void join(long[] packed, int n) {
        long filling = 0;
        for (int i = 0; i < n; i++) {
            int offset = offsets[i];
            filling |= work[i] << offset;
            packed[offset >> 6] = filling;
            filling = (filling & staysInWord[i]) | (work[i] >>> 1 >>> ~offset);
        }
        packed[offsets[n] >> 6] = filling;
    }

    private void split(long[] packed, int n) {
        int last = packed.length - 1;
        for (int i = 0; i < n; i++) {
            int offset = offsets[i];
            work[i] = (packed[offset >> 6] >>> offset) | (packed[Math.min((offset >> 6) + 1, last)] << 1 << ~offset);
        }
    }
}
