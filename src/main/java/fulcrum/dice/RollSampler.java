package fulcrum.dice;

import java.util.Arrays;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/**
 * Rolls one distribution many times, and counts the outcomes.
 *
 * <p>A roll is 12 random bits, five to a word, which pick one of 4,096 slots. Each outcome owns as many whole slots as
 * its chance covers. A roll that lands in a spare slot is drawn again, by the alias method, from the fractions of a
 * slot left over, so the odds are right to a double's precision. The hot loop only counts the rolls in each slot; who
 * owns the slot is looked up once a block.
 *
 * <p>It is immutable, and may be shared between threads.
 */
public final class RollSampler {
    private static final int SLOT_BITS = 12;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int ROLLS_PER_WORD = Long.SIZE / SLOT_BITS;
    private static final int WORDS_PER_BATCH = 256;
    private static final int ROLLS_PER_BLOCK = ROLLS_PER_WORD << 18;

    /** The owner of each slot but the spare ones, which come last. Outcomes are numbered from 0. */
    private final int[] owners;

    private final int outcomes;
    private final SharedStateDiscreteSampler leftovers;

    public RollSampler(Distribution distribution) {
        outcomes = distribution.width();
        int[] slots = new int[SLOTS];
        double[] fractions = new double[outcomes];
        int owned = 0;
        for (int outcome = 0; outcome < outcomes; outcome++) {
            double share = distribution.chances()[outcome] * SLOTS;
            int whole = (int) share;
            Arrays.fill(slots, owned, owned + whole, outcome);
            owned += whole;
            fractions[outcome] = share - whole;
        }
        owners = Arrays.copyOf(slots, owned);
        // With no slot to spare it is never asked, but must still be given some odds. Each worker gives it a generator.
        leftovers = AliasMethodDiscreteSampler.of(() -> 0, owned < SLOTS ? fractions : distribution.chances());
    }

    /**
     * How often each outcome came up, from the distribution's least to its greatest. The counts depend on the seed and
     * not on the threads. They add up to fewer than {@code rolls} only if the run was cancelled.
     */
    public long[] roll(long rolls, long seed, int threads, Progress progress) {
        return new BlockRunner(ROLLS_PER_BLOCK, threads, progress).run(0, rolls, () -> new Roller(seed), (a, b) -> {
            Arrays.setAll(a, outcome -> a[outcome] + b[outcome]);
            return a;
        });
    }

    private static void countSlots(long[] words, int length, int[] hits) {
        // A mask made from the array's own length lets the compiler drop the bounds checks.
        int mask = hits.length - 1;
        for (int i = 0; i < length; i++) {
            long word = words[i];
            hits[(int) word & mask]++;
            hits[(int) (word >>> SLOT_BITS) & mask]++;
            hits[(int) (word >>> (2 * SLOT_BITS)) & mask]++;
            hits[(int) (word >>> (3 * SLOT_BITS)) & mask]++;
            hits[(int) (word >>> (4 * SLOT_BITS)) & mask]++;
        }
    }

    private final class Roller implements BlockRunner.Worker<long[]> {
        private final long seed;
        private final Xoshiro random = new Xoshiro(0, 0);
        private final SharedStateDiscreteSampler redraw = leftovers.withUniformRandomProvider(random::nextLong);
        private final long[] words = new long[WORDS_PER_BATCH];
        private final int[] hits = new int[SLOTS];
        private final long[] counts = new long[outcomes];

        Roller(long seed) {
            this.seed = seed;
        }

        @Override
        public void play(long block, int rolls) {
            random.reseed(seed, block);
            Arrays.fill(hits, 0);
            for (int left = rolls / ROLLS_PER_WORD; left > 0; left -= WORDS_PER_BATCH) {
                int batch = Math.min(left, WORDS_PER_BATCH);
                random.fill(words, 0, batch);
                countSlots(words, batch, hits);
            }
            for (int left = rolls % ROLLS_PER_WORD; left > 0; left--) {
                hits[(int) random.nextLong() & (SLOTS - 1)]++;
            }
            int spare = rolls;
            for (int slot = 0; slot < owners.length; slot++) {
                counts[owners[slot]] += hits[slot];
                spare -= hits[slot];
            }
            for (; spare > 0; spare--) {
                counts[redraw.sample()]++;
            }
        }

        @Override
        public long[] tally() {
            return counts;
        }
    }
}
