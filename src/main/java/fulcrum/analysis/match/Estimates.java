package fulcrum.analysis.match;

import fulcrum.analysis.Intervals;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Arithmetic on estimates that were made on independent trials. */
public final class Estimates {
    public static final Estimate EVEN = Estimate.exactly(0.5);

    private Estimates() {}

    public static Estimate mean(List<Estimate> parts) {
        double sum = 0;
        double below = 0;
        double above = 0;
        for (Estimate part : parts) {
            sum += part.value();
            below = Math.hypot(below, part.value() - part.low());
            above = Math.hypot(above, part.high() - part.value());
        }
        int count = parts.size();
        return new Estimate(sum / count, (sum - below) / count, (sum + above) / count);
    }

    /** The mean over a whole population of which these are a sample. Their spread holds their own noise too. */
    public static Estimate meanOfSample(List<Estimate> sample) {
        SummaryStatistics values = new SummaryStatistics();
        sample.forEach(part -> values.addValue(part.value()));
        Estimate mean = mean(sample);
        double half = Math.max(mean.margin(), Intervals.Z * values.getStandardDeviation() / Math.sqrt(sample.size()));
        return new Estimate(mean.value(), mean.value() - half, mean.value() + half);
    }

    /** The other side's share. */
    public static Estimate complement(Estimate share) {
        return new Estimate(1 - share.value(), 1 - share.high(), 1 - share.low());
    }

    public static Estimate times(Estimate estimate, double factor) {
        double low = estimate.low() * factor;
        double high = estimate.high() * factor;
        return new Estimate(estimate.value() * factor, Math.min(low, high), Math.max(low, high));
    }

    /** {@code 55.2% ± 0.1} */
    public static String rate(Estimate share) {
        return Numbers.estimate(share, Unit.RATE);
    }

    /** A gap between rates, whose direction the sentence gives: {@code 3.1 ± 0.2 points}. */
    public static String points(Estimate gap) {
        return Numbers.difference(gap, Unit.RATE).replaceFirst("^\\+", "");
    }
}
