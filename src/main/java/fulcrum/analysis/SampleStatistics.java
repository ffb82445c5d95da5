package fulcrum.analysis;

import fulcrum.engine.sample.Totals;
import fulcrum.game.Compiled;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What a sample knows of a metric: as much as from so many independent values of this mean and variance.
 *
 * @param variance dividing by the size
 */
record SampleStatistics(double mean, double variance, long size) {
    /** Of the metric at this position, unless no trial had a value for it. */
    static Optional<SampleStatistics> of(Compiled compiled, Totals totals, int metric) {
        return compiled.value(metric, totals::mean).stream()
                .mapToObj(mean -> compiled.divisor(metric)
                        .map(divisor -> ofRatio(compiled, totals, metric, divisor, mean))
                        .orElseGet(() -> new SampleStatistics(mean, totals.variance(metric), totals.trials())))
                .findFirst();
    }

    /**
     * By the delta method, from each trial's {@code sum - mean * count}, since the values of one trial may hang
     * together. The size is Kish's: where every count is 0 or 1, it is the number of trials that have a value.
     */
    private static SampleStatistics ofRatio(
            Compiled compiled, Totals totals, int metric, Compiled.Divisor divisor, double mean) {
        BigInteger sum = totals.sum(metric);
        BigInteger count = totals.sum(divisor.count());
        BigInteger ofSums = totals.spread(metric);
        BigInteger ofCounts = totals.spread(divisor.count());
        BigInteger twiceCovariance =
                totals.spread(divisor.both()).subtract(ofSums).subtract(ofCounts);
        // In whole numbers, since the three terms can cancel in all but their last digits.
        BigInteger residuals = ofSums.multiply(count.pow(2))
                .subtract(twiceCovariance.multiply(sum).multiply(count))
                .add(ofCounts.multiply(sum.pow(2)));
        double countSquared = count.pow(2).doubleValue();
        double squaredCounts = ofCounts.doubleValue() + countSquared;
        double unit = (double) compiled.program().metrics().get(metric).denominator();
        return new SampleStatistics(
                mean,
                residuals.doubleValue() / countSquared / squaredCounts / unit / unit,
                Math.max(1, Math.round(countSquared / squaredCounts * totals.trials())));
    }
}
