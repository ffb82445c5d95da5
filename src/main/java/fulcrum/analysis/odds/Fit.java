package fulcrum.analysis.odds;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.inference.ChiSquareTest;

/**
 * Pearson's chi-square test of counts against the chances that they should follow.
 *
 * @param degrees the degrees of freedom; 0 if there were too few trials or outcomes to test anything
 * @param p the chance that fair rolls would stray at least this far
 */
public record Fit(double chiSquare, int degrees, double p) {
    /** The test is only sound where several of each outcome are expected, so rarer neighbours are pooled. */
    private static final double FEWEST_EXPECTED = 10;

    private static final double SUSPICIOUS = 0.001;

    public static Fit of(long[] counts, double[] chances) {
        long trials = Arrays.stream(counts).sum();
        long[] seen = new long[counts.length + 1];
        double[] expected = new double[counts.length + 1];
        int pools = 0;
        for (int i = 0; i < counts.length; i++) {
            seen[pools] += counts[i];
            expected[pools] += chances[i] * trials;
            if (expected[pools] >= FEWEST_EXPECTED) {
                pools++;
            }
        }
        if (pools < 2) {
            return new Fit(0, 0, 1);
        }
        seen[pools - 1] += seen[pools];
        expected[pools - 1] += expected[pools];
        double chiSquare = new ChiSquareTest().chiSquare(Arrays.copyOf(expected, pools), Arrays.copyOf(seen, pools));
        return new Fit(chiSquare, pools - 1, Gamma.regularizedGammaQ((pools - 1) / 2.0, chiSquare / 2));
    }

    public boolean tested() {
        return degrees > 0;
    }

    /** Fair rolls fail this once in a thousand runs. */
    public boolean agrees() {
        return p >= SUSPICIOUS;
    }
}
