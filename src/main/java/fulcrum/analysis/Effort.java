package fulcrum.analysis;

import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;

/** How hard to work for an answer. The same depth and seed give the same answer on any number of threads. */
public record Effort(Depth depth, long seed, int threads, Watch watch) {
    public static final long DEFAULT_TRIALS = 1_000_000;
    public static final long DEFAULT_SEED = 1;
    public static final long MOST_TRIALS = 10_000_000_000_000L;
    public static final int MOST_THREADS = 256;

    public sealed interface Depth {}

    public record Trials(long count) implements Depth {
        public Trials {
            if (count < 1 || count > MOST_TRIALS) {
                throw new Refusal(
                        "The number of trials must be from 1 to the limit of " + Numbers.count(MOST_TRIALS) + ".");
            }
        }
    }

    /** Plays until every interval's half-width is this small: in points for a rate, and relative for an amount. */
    public record Precision(double halfWidth) implements Depth {}

    /** Follows every outcome, and plays no trials. */
    public record Exact() implements Depth {}

    /** With the default seed, on every core, unwatched. */
    public static Effort of(Depth depth) {
        return new Effort(depth, DEFAULT_SEED, allCores(), Watch.NOBODY);
    }

    public static Trials savedTrials(Scenario scenario, long otherwise) {
        return new Trials(scenario.find(Format.TRIALS).orElse(otherwise));
    }

    public static long savedSeed(Scenario scenario) {
        return scenario.find(Format.SEED).orElse(DEFAULT_SEED);
    }

    public static int allCores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    public Effort withDepth(Depth other) {
        return new Effort(other, seed, threads, watch);
    }

    public Effort withSeed(long other) {
        return new Effort(depth, other, threads, watch);
    }

    public Effort withThreads(int other) {
        return new Effort(depth, seed, other, watch);
    }

    public Effort withWatch(Watch other) {
        return new Effort(depth, seed, threads, other);
    }
}
