package fulcrum.engine.sample.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The oracle moves one bit at a time, in a {@link BitSet}. */
class CompactionTest {
    private static final int CAPACITY = 40;

    @Property(tries = 300, seed = "21")
    void markedLanesMoveSideBySideAndBack(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = CAPACITY) int words, @ForAll boolean inPlace) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] marked = new long[Lanes.lengthFor(CAPACITY)];
        int thinnings = random.nextInt(9);
        // Whole words of ones and of zeros are where an offset can slip.
        Arrays.setAll(
                marked,
                word -> word >= words || random.nextInt(5) == 0
                        ? 0
                        : random.longs(thinnings).reduce(-1, (a, b) -> a & b));
        int[] lanes = BitSet.valueOf(marked).stream().toArray();
        Compaction compaction = lanes.length <= SparseCompaction.mostLanes(words) && random.nextBoolean()
                ? new SparseCompaction(CAPACITY)
                : new DenseCompaction(CAPACITY);
        long[] wide = random.longs(marked.length).toArray();
        long[] packed = random.longs(marked.length).toArray();
        long[] changed = random.longs(marked.length).toArray();
        boolean inverted = random.nextBoolean();
        BitSet before = BitSet.valueOf(wide);
        BitSet expected = BitSet.valueOf(wide);
        long[] after = inPlace ? wide : new long[marked.length];

        compaction.plan(marked, words);
        compaction.compress(wide, packed);
        compaction.expand(changed, inverted ? -1 : 0, wide, after);

        BitSet moved = BitSet.valueOf(packed);
        BitSet returning = BitSet.valueOf(changed);
        BitSet wrong = new BitSet();
        for (int i = 0; i < lanes.length; i++) {
            wrong.set(i, moved.get(i) != before.get(lanes[i]));
            expected.set(lanes[i], returning.get(i) != inverted);
        }
        assertThat(wrong).isEqualTo(new BitSet());
        assertThat(BitSet.valueOf(after).get(0, words * Long.SIZE)).isEqualTo(expected.get(0, words * Long.SIZE));
    }
}
