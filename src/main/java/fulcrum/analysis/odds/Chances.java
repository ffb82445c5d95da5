package fulcrum.analysis.odds;

import fulcrum.analysis.Intervals;
import fulcrum.dice.Distribution;
import fulcrum.result.Estimate;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What is known of some outcomes: their exact odds and, if they were rolled, how often each came up. */
final class Chances {
    private final Distribution exact;
    private final Distribution found;
    /** 0 if nothing was rolled. */
    private final long trials;
    /** Summed from the top, so that the small chances there keep their digits. */
    private final double[] atLeast;

    private Chances(Distribution exact, Distribution found, long trials) {
        this.exact = exact;
        this.found = found;
        this.trials = trials;
        atLeast = new double[found.max() - found.min() + 2];
        for (int i = atLeast.length - 2; i >= 0; i--) {
            atLeast[i] = Math.min(1, atLeast[i + 1] + found.chance(found.min() + i));
        }
        atLeast[0] = 1;
    }

    static Chances exactly(Distribution exact) {
        return new Chances(exact, exact, 0);
    }

    /** The counts are of the outcomes from {@code least} upwards. */
    static Chances rolled(Distribution exact, int least, long[] counts) {
        long trials = Arrays.stream(counts).sum();
        double[] shares = Arrays.stream(counts)
                .mapToDouble(count -> (double) count / trials)
                .toArray();
        return new Chances(exact, Distribution.of(least, shares), trials);
    }

    Distribution exact() {
        return exact;
    }

    /** The shares that were rolled, or else the exact odds. */
    Distribution found() {
        return found;
    }

    long trials() {
        return trials;
    }

    boolean wasRolled() {
        return trials > 0;
    }

    long count(int outcome) {
        return Math.round(found.chance(outcome) * trials);
    }

    Estimate of(int outcome) {
        return between(outcome, outcome);
    }

    Estimate between(int least, int greatest) {
        int from = Math.max(least, found.min());
        int to = Math.min(greatest, found.max());
        double share =
                IntStream.rangeClosed(from, to).mapToDouble(found::chance).sum();
        return estimate(Math.min(1, share));
    }

    Estimate atLeast(int outcome) {
        return estimate(atLeast[(int) Math.max(0, Math.min(atLeast.length - 1, (long) outcome - found.min()))]);
    }

    Estimate mean() {
        return mean(outcome -> outcome);
    }

    /** Of the numbers that the outcomes stand for, which rise as they do. */
    Estimate mean(IntToDoubleFunction number) {
        double mean = expected(number);
        if (!wasRolled()) {
            return Estimate.exactly(mean);
        }
        double variance = expected(outcome -> Math.pow(number.applyAsDouble(outcome) - mean, 2));
        // A jackpot that has not come up yet shows as a gap between neighbouring outcomes.
        double[] possible = exact.outcomes().mapToDouble(number).toArray();
        double step = IntStream.range(1, possible.length)
                .mapToDouble(i -> possible[i] - possible[i - 1])
                .max()
                .orElse(1);
        return Intervals.mean(mean, variance, trials, step);
    }

    private double expected(IntToDoubleFunction number) {
        return found.outcomes()
                .mapToDouble(outcome -> number.applyAsDouble(outcome) * found.chance(outcome))
                .sum();
    }

    Fit fit() {
        return Fit.of(
                exact.outcomes().mapToLong(this::count).toArray(),
                exact.outcomes().mapToDouble(exact::chance).toArray());
    }

    private Estimate estimate(double share) {
        return wasRolled() ? Intervals.proportion(Math.round(share * trials), trials) : Estimate.exactly(share);
    }
}
