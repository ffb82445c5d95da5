package fulcrum.dice;

import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;

/** Makes two rolls many times, and counts how often the first is lower, equal and higher. */
public record ContestSampler(Distribution roll, Distribution opponent) {
    private static final int CONTESTS_PER_BLOCK = 1 << 18;

    /** The first roll's losses, ties and wins. They depend on the seed and not on the threads. */
    public long[] play(long contests, long seed, int threads, Progress progress) {
        return new BlockRunner(CONTESTS_PER_BLOCK, threads, progress).count(contests, () -> worker(seed));
    }

    private BlockRunner.Worker<long[]> worker(long seed) {
        Xoshiro random = new Xoshiro(seed, 0);
        DiscreteSampler ours = AliasMethodDiscreteSampler.of(random::nextLong, roll.chances());
        DiscreteSampler theirs = AliasMethodDiscreteSampler.of(random::nextLong, opponent.chances());
        long[] counts = new long[3];
        return new BlockRunner.Worker<>() {
            @Override
            public void play(long block, int contests) {
                random.reseed(seed, block);
                for (int i = 0; i < contests; i++) {
                    counts[1 + Integer.signum(roll.min() + ours.sample() - opponent.min() - theirs.sample())]++;
                }
            }

            @Override
            public long[] tally() {
                return counts;
            }
        };
    }
}
