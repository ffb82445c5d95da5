package fulcrum.dice;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/**
 * Rolls one distribution many times, and counts the outcomes.
 *
 * <p>A roll is 12 random bits, five to a word, which pick a slot of a {@link SlotTable}. A roll that lands in a spare
 * slot is drawn again in a further table, and in the end by a guide table. The hot loop
 * only counts the rolls in each slot; who owns the slot is looked up once a block.
 *
 * <p>It is immutable, and may be shared between threads.
 */
public final class RollSampler {
    private static final int SLOT_BITS = SlotTable.BITS;
    private static final int SLOTS = SlotTable.SLOTS;
    private static final int ROLLS_PER_WORD = Long.SIZE / SLOT_BITS;
    private static final int ROLLS_PER_BLOCK = ROLLS_PER_WORD << 18;

    /** Once so few rolls are left undecided, another table would cost more than it saves. */
    private static final double FEW = 1.0 / 1024;

    /** A table whose slots are nearly all spare, as for a die with thousands of sides, is not worth drawing from. */
    private static final int FEWEST_OWNED = SLOTS / 8;

    /** For each table, the owner of each slot but the spare ones, which come last. Outcomes are numbered from 0. */
    private final List<int[]> tables = new ArrayList<>();

    private final int outcomes;
    private final SharedStateDiscreteSampler leftovers;

    public RollSampler(Distribution distribution) {
        outcomes = distribution.width();
        double[] chances = distribution.chances();
        for (double undecided = 1; undecided > FEW; ) {
            SlotTable table = new SlotTable(chances);
            if (table.owners().length < FEWEST_OWNED) {
                break;
            }
            tables.add(table.owners());
            undecided *= (double) (SLOTS - table.owners().length) / SLOTS;
            chances = table.leftovers();
        }
        // Each worker gives it a generator of its own.
        leftovers = SlotTable.sampler(chances);
    }

    /**
     * How often each outcome came up, from the distribution's least to its greatest. The counts depend on the seed and
     * not on the threads. They add up to fewer than {@code rolls} only if the run was cancelled.
     */
    public long[] roll(long rolls, long seed, int threads, Progress progress) {
        return new BlockRunner(ROLLS_PER_BLOCK, threads, progress).count(rolls, () -> new Roller(seed));
    }

    /** The generator and the counters are made here so that the first stays in registers and the second unchecked. */
    private static int[] countSlots(long seed, long stream, int words) {
        Xoshiro random = new Xoshiro(seed, stream);
        int[] hits = new int[SLOTS];
        for (int i = 0; i < words; i++) {
            long word = random.nextLong();
            for (int roll = 0; roll < ROLLS_PER_WORD; roll++) {
                hits[(int) word & (SLOTS - 1)]++;
                word >>>= SLOT_BITS;
            }
        }
        return hits;
    }

    private final class Roller implements BlockRunner.Worker<long[]> {
        private final long seed;
        private final Xoshiro random = new Xoshiro(0, 0);
        private final SharedStateDiscreteSampler redraw = leftovers.withUniformRandomProvider(random::nextLong);
        private final long[] counts = new long[outcomes];

        Roller(long seed) {
            this.seed = seed;
        }

        @Override
        public void play(long block, int rolls) {
            random.reseed(seed, block);
            int undecided = rolls;
            for (int[] owners : tables) {
                undecided -= rollOn(owners, undecided);
            }
            for (; undecided > 0; undecided--) {
                counts[redraw.sample()]++;
            }
        }

        /** Returns how many of the rolls the table decided. */
        private int rollOn(int[] owners, int rolls) {
            int[] hits = countSlots(random.nextLong(), random.nextLong(), rolls / ROLLS_PER_WORD);
            for (int left = rolls % ROLLS_PER_WORD; left > 0; left--) {
                hits[(int) random.nextLong() & (SLOTS - 1)]++;
            }
            int decided = 0;
            for (int slot = 0; slot < owners.length; slot++) {
                counts[owners[slot]] += hits[slot];
                decided += hits[slot];
            }
            return decided;
        }

        @Override
        public long[] tally() {
            return counts;
        }
    }
}
