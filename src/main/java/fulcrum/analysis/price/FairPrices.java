package fulcrum.analysis.price;

import fulcrum.result.Estimate;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * Turns prices in the currency into the units of a listed price, at the list's own going rate. That is the Theil-Sen
 * line through them, which a few wrong prices do not bend.
 */
record FairPrices(double intercept, double slope) {
    private static final int FEWEST = 3;

    /** With a weaker rank correlation than this, the list has no going rate. */
    private static final double WEAKEST = 0.3;

    /** A listed price within this share of the fair one is near enough. */
    private static final double TOLERANCE = 0.1;

    enum Deal {
        BARGAIN,
        FAIR,
        TRAP
    }

    /** @param moves of the currency, for the items that have these listed prices */
    static Optional<FairPrices> fit(double[] moves, double[] listed) {
        if (moves.length < FEWEST || !(Math.abs(new SpearmansCorrelation().correlation(moves, listed)) >= WEAKEST)) {
            return Optional.empty();
        }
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
        return Optional.of(new FairPrices(new Median().evaluate(intercepts), slope));
    }

    Estimate of(Estimate move) {
        return move.times(slope).minus(Estimate.exactly(-intercept));
    }

    static Deal deal(Estimate fair, double listed) {
        double slack = TOLERANCE * Math.max(Math.abs(listed), Math.abs(fair.value()));
        return listed < fair.low() - slack ? Deal.BARGAIN : listed > fair.high() + slack ? Deal.TRAP : Deal.FAIR;
    }
}
