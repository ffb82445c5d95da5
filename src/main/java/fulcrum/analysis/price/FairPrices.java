package fulcrum.analysis.price;

import fulcrum.analysis.Intervals;
import fulcrum.dice.Xoshiro;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/**
 * Turns prices in the currency into the units of a listed price, at the list's own going rate. That is the Theil-Sen
 * line through them, which a few wrong prices do not bend.
 *
 * @param resampled the lines of a parametric bootstrap, since the rate is itself fitted to sampled prices
 */
record FairPrices(Line rate, List<Line> resampled) {
    private static final int FEWEST = 3;
    private static final int RESAMPLES = 100;

    /** With a weaker rank correlation than this, the list has no going rate. */
    private static final double WEAKEST = 0.3;

    /** A listed price within this share of the fair one is near enough. */
    private static final double TOLERANCE = 0.1;

    enum Deal {
        BARGAIN,
        FAIR,
        TRAP
    }

    record Line(double intercept, double slope) {
        static Line through(double[] moves, double[] listed) {
            double[] slopes = IntStream.range(0, moves.length)
                    .boxed()
                    .flatMapToDouble(i -> IntStream.range(0, i)
                            .filter(j -> moves[i] != moves[j] && listed[i] != listed[j])
                            .mapToDouble(j -> (listed[i] - listed[j]) / (moves[i] - moves[j])))
                    .toArray();
            double slope = new Median().evaluate(slopes);
            double[] intercepts = IntStream.range(0, moves.length)
                    .mapToDouble(i -> listed[i] - slope * moves[i])
                    .toArray();
            return new Line(new Median().evaluate(intercepts), slope);
        }

        double at(double move) {
            return intercept + slope * move;
        }
    }

    /** @param moves of the currency, for the items that have these listed prices */
    static Optional<FairPrices> fit(List<Estimate> moves, double[] listed) {
        double[] measured = moves.stream().mapToDouble(Estimate::value).toArray();
        if (moves.size() < FEWEST || !(Math.abs(new SpearmansCorrelation().correlation(measured, listed)) >= WEAKEST)) {
            return Optional.empty();
        }
        Xoshiro random = new Xoshiro(0, 0);
        List<Line> resampled = Stream.generate(() -> Line.through(redrawn(moves, random), listed))
                .limit(RESAMPLES)
                .toList();
        return Optional.of(new FairPrices(Line.through(measured, listed), resampled));
    }

    private static double[] redrawn(List<Estimate> moves, Xoshiro random) {
        return moves.stream()
                .mapToDouble(
                        move -> move.value() + random.nextGaussian() * (move.high() - move.low()) / (2 * Intervals.Z))
                .toArray();
    }

    Estimate of(Estimate move) {
        Estimate fair = move.times(rate.slope()).minus(Estimate.exactly(-rate.intercept()));
        double[] shifts = resampled.stream()
                .mapToDouble(line -> Math.abs(line.at(move.value()) - rate.at(move.value())))
                .toArray();
        double doubt = new Percentile(95).evaluate(shifts);
        return fair.minus(new Estimate(0, -doubt, doubt));
    }

    static Deal deal(Estimate fair, double listed) {
        double slack = TOLERANCE * Math.max(Math.abs(listed), Math.abs(fair.value()));
        return listed < fair.low() - slack ? Deal.BARGAIN : listed > fair.high() + slack ? Deal.TRAP : Deal.FAIR;
    }
}
