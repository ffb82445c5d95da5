package fulcrum.analysis;

import fulcrum.result.Estimate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * 95% intervals that are right at 0%, at 100%, and past 2^31 trials. Commons Math gives the quantiles; its own binomial
 * intervals take only an {@code int}, and stray outside 0 to 1.
 */
public final class Intervals {
    /** The standard errors on each side of a 95% interval. */
    public static final double Z = Math.sqrt(2) * Erf.erfInv(0.95);

    /** From here on Student's t is within 0.01% of the normal. */
    private static final long MANY = 20_000;

    /** In standard deviations. At most about one trial in sixteen can have taken a larger step. */
    private static final double RARE_STEP = 4;

    /** Finding a quantile is slow, and every amount of every variant in a sweep needs the same one. */
    private static final Map<Long, Double> STUDENT = new ConcurrentHashMap<>();

    private Intervals() {}

    /** Wilson's score interval. */
    public static Estimate proportion(long hits, long trials) {
        return share((double) hits / trials, (double) trials);
    }

    /** Wilson's interval for a share that is worth this many independent yes-or-no trials. */
    public static Estimate share(double share, double trials) {
        double weight = Z * Z / trials;
        double middle = (share + weight / 2) / (1 + weight);
        double half = Math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
        return new Estimate(share, share == 0 ? 0 : middle - half, share == 1 ? 1 : middle + half);
    }

    /**
     * For the mean of values from 0 to 1, such as a score. The less they vary, the more yes-or-no trials they are
     * worth; if they are all 0 or 1, this is {@link #proportion}.
     *
     * @param variance of one trial's value, dividing by the number of trials
     */
    public static Estimate rate(double mean, double variance, long trials) {
        if (variance <= 0 || mean <= 0 || mean >= 1) {
            return within(mean(mean, 0, trials), 0, 1);
        }
        // A few rare wins among many ties understate the spread, so it is as if Z^2 more trials were all or nothing.
        double widest = mean * (1 - mean);
        double spread = (trials * variance + Z * Z * widest) / (trials + Z * Z);
        return share(mean, trials * widest / spread);
    }

    /**
     * Student's interval, widened by a step of 1 that is too rare to have been seen. So it does not shrink to nothing
     * when every trial happens to agree.
     *
     * @param variance of one trial's value, dividing by the number of trials
     */
    public static Estimate mean(double mean, double variance, long trials) {
        return mean(mean, variance, trials, 1);
    }

    /**
     * The same, for an amount that can move this far at once. Where the spread shows that such a step is rare, Student's
     * interval alone would be far too tight, so it is this step that may have gone unseen.
     */
    public static Estimate mean(double mean, double variance, long trials, double step) {
        double unseen = (isRare(step, variance) ? step : 1) * Z * Z / (trials + Z * Z);
        double seen = variance <= 0 || trials < 2 ? 0 : student(trials) * Math.sqrt(variance / (trials - 1));
        double half = Math.sqrt(seen * seen + unseen * unseen);
        return new Estimate(mean, mean - half, mean + half);
    }

    /** Whether a step this large would widen the interval of values with this variance. */
    static boolean isRare(double step, double variance) {
        return step > Math.max(1, RARE_STEP * Math.sqrt(variance));
    }

    /** The mean over a whole population of which these are a sample. Their spread holds their own noise too. */
    public static Estimate meanOfSample(List<Estimate> sample) {
        SummaryStatistics values = new SummaryStatistics();
        sample.forEach(part -> values.addValue(part.value()));
        Estimate mean = Estimate.mean(sample);
        double half = Math.max(mean.margin(), Z * values.getStandardDeviation() / Math.sqrt(sample.size()));
        return new Estimate(mean.value(), mean.value() - half, mean.value() + half);
    }

    /** Without the part that lies beyond what is possible. */
    public static Estimate within(Estimate estimate, double least, double most) {
        double value = estimate.value();
        return new Estimate(
                value,
                Math.min(value, Math.max(least, estimate.low())),
                Math.max(value, Math.min(most, estimate.high())));
    }

    private static double student(long trials) {
        return trials >= MANY
                ? Z
                : STUDENT.computeIfAbsent(
                        trials, unused -> new TDistribution(null, trials - 1.0).inverseCumulativeProbability(0.975));
    }
}
