package fulcrum.engine.sample.lanes;

/** Moves one lane at a time, which is the faster way where a word has only one or two to move. */
final class SparseCompaction implements Compaction {
    private final int[] lanes;
    private int count;
    private int words;

    SparseCompaction(int capacity) {
        lanes = new int[mostLanes(capacity)];
    }

    static int mostLanes(int words) {
        return words + words / 2;
    }

    @Override
    public void plan(long[] marked, int words) {
        this.words = words;
        count = 0;
        for (int word = 0; word < words; word++) {
            for (long left = marked[word]; left != 0; left &= left - 1) {
                lanes[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            }
        }
    }

    @Override
    public void compress(long[] wide, long[] packed) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long bits = 0;
            for (int i = Math.min(count, first + Long.SIZE) - 1; i >= first; i--) {
                bits = bits + bits + (wide[lanes[i] >> 6] >>> lanes[i] & 1);
            }
            packed[first / Long.SIZE] = bits;
        }
    }

    @Override
    public void expand(long[] packed, long inversion, long[] old, long[] wide) {
        if (wide != old) {
            System.arraycopy(old, 0, wide, 0, words);
        }
        for (int first = 0; first < count; first += Long.SIZE) {
            long bits = packed[first / Long.SIZE] ^ inversion;
            for (int i = first, end = Math.min(count, first + Long.SIZE); i < end; i++, bits >>>= 1) {
                int lane = lanes[i];
                long word = wide[lane >> 6];
                wide[lane >> 6] = word ^ ((word >>> lane ^ bits) & 1) << lane;
            }
        }
    }
}
