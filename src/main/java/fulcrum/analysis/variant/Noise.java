package fulcrum.analysis.variant;

import fulcrum.analysis.Intervals;
import fulcrum.result.Estimate;
import org.apache.commons.math3.special.Erf;

/**
 * Tells effects from luck. Among twenty comparisons, one 95% interval will leave out zero by chance; so the more
 * comparisons a claim was picked from, the clearer it must be (Bonferroni's correction).
 *
 * @param stretch how many times wider than a 95% interval the doubt is taken to be
 */
public record Noise(double stretch) {
    /** Exact results that are nearer than this differ only in how they were rounded. */
    public static final double ROUNDING = 1e-9;

    /** Such that luck alone passes for an effect, in any of so many comparisons, in at most one job in twenty. */
    public static Noise among(double comparisons) {
        return new Noise(Math.sqrt(2) * Erf.erfcInv(0.05 / Math.max(1, comparisons)) / Intervals.Z);
    }

    /** All that the true value could be. */
    public Estimate widen(Estimate estimate) {
        double value = estimate.value();
        return new Estimate(
                value, value - stretch * (value - estimate.low()), value + stretch * (estimate.high() - value));
    }

    /** 1 for a sure rise, -1 for a sure fall, and 0 for what could be luck. */
    public int sign(Estimate difference) {
        Estimate wide = widen(difference);
        return wide.low() > ROUNDING ? 1 : wide.high() < -ROUNDING ? -1 : 0;
    }
}
