package fulcrum.analysis.odds;

import fulcrum.analysis.Effort;
import fulcrum.dice.ContestSampler;
import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.dice.RollSampler;
import fulcrum.dice.Xoshiro;
import fulcrum.result.Provenance;
import java.util.Arrays;

/** Makes the rolls of one question, one run after another, each with luck of its own. */
final class Rolling {
    /** Once stopped, it still plays this many trials of each run not yet begun, so that every column has figures. */
    private static final int FEWEST_TRIALS = 100_000;

    private interface Run {
        long[] counts(long trials, long seed, int threads, Progress progress);
    }

    private final long trials;
    private final Effort effort;
    private int runs;
    private long fewestPlayed = Long.MAX_VALUE;

    Rolling(long trials, Effort effort) {
        this.trials = trials;
        this.effort = effort;
    }

    Chances roll(Distribution roll) {
        return Chances.rolled(roll, roll.min(), play(new RollSampler(roll)::roll));
    }

    Chances contest(Distribution roll, Distribution opponent) {
        long[] counts = play(new ContestSampler(roll, opponent)::play);
        return Chances.rolled(Contest.odds(roll, opponent), Contest.LOSS, counts);
    }

    Provenance.Basis basis() {
        return new Provenance.Sampled(fewestPlayed, effort.seed(), fewestPlayed < trials);
    }

    private long[] play(Run run) {
        long seed = Xoshiro.derive(effort.seed(), runs++);
        long[] counts = run.counts(trials, seed, effort.threads(), effort.watch());
        if (Arrays.stream(counts).sum() == 0) {
            counts = run.counts(Math.min(trials, FEWEST_TRIALS), seed, 1, Progress.IGNORED);
        }
        fewestPlayed = Math.min(fewestPlayed, Arrays.stream(counts).sum());
        return counts;
    }
}
