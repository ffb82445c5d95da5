package fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.result.Estimate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalsTest {
    @ParameterizedTest
    @CsvSource({"81, 263", "1, 29", "500, 1000"})
    void wilsonMatchesTheLibraryWhereThatIsSound(int hits, int trials) {
        ConfidenceInterval expected = new WilsonScoreInterval().createInterval(trials, hits, 0.95);
        assertThat(Intervals.proportion(hits, trials).low()).isCloseTo(expected.getLowerBound(), within(1e-9));
        assertThat(Intervals.proportion(hits, trials).high()).isCloseTo(expected.getUpperBound(), within(1e-9));
    }

    @Test
    void neverAndAlwaysKeepAnInterval() {
        // z^2 / (n + z^2), with z^2 = 3.841459.
        double unseen = 3.841459 / 1003.841459;
        assertThat(Intervals.proportion(0, 1000).low()).isZero();
        assertThat(Intervals.proportion(0, 1000).high()).isCloseTo(unseen, within(1e-8));
        assertThat(Intervals.rate(1, 0, 1000).low()).isCloseTo(1 - unseen, within(1e-8));
        assertThat(Intervals.rate(1, 0, 1000).high()).isEqualTo(1);
    }

    @Test
    void countsPastAnIntAreRight() {
        // 1.959964 * sqrt(1/4 / 10^10)
        assertThat(Intervals.proportion(5_000_000_000L, 10_000_000_000L).margin())
                .isCloseTo(9.79982e-6, within(1e-10));
    }

    @Test
    void aRateThatVariesLessHasATighterInterval() {
        // Scores of 0, 1/2 and 1 with chances 1/4, 1/2 and 1/4 have variance 1/8: 1.959964 * sqrt(1/8 / 10^6).
        assertThat(Intervals.rate(0.5, 0.125, 1_000_000).margin()).isCloseTo(6.9295e-4, within(1e-8));
    }

    @Test
    void aSmallSampleUsesStudent() {
        // t(9) = 2.262157, a standard error of sqrt(900 / 9) = 10, and an unseen step of 0.277533.
        assertThat(Intervals.mean(50, 900, 10).margin()).isCloseTo(Math.hypot(22.62157, 0.277533), within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"0.5", "0.1", "0.01", "0.997"})
    void theIntervalCoversTheTruthAbout95TimesIn100(double truth) {
        BinomialDistribution hits = new BinomialDistribution(2000, truth);
        double coverage = IntStream.rangeClosed(0, 2000)
                .filter(count -> Intervals.proportion(count, 2000).contains(truth))
                .mapToDouble(hits::probability)
                .sum();
        assertThat(coverage).isBetween(0.935, 0.97);
    }

    @ParameterizedTest
    @CsvSource({"0.001", "0.002", "0.0025", "0.004"})
    void itCoversAScoreThatIsNearlyAllTies(double winning) {
        BinomialDistribution wins = new BinomialDistribution(2000, winning);
        double coverage = IntStream.rangeClosed(0, 2000)
                .filter(count -> {
                    double won = count / 2000.0;
                    return Intervals.rate(0.5 + won / 2, won * (1 - won) / 4, 2000)
                            .contains(0.5 + winning / 2);
                })
                .mapToDouble(wins::probability)
                .sum();
        assertThat(coverage).isGreaterThan(0.935);
    }

    @Property(tries = 300, seed = "1")
    void anIntervalHoldsItsValueAndStaysWithinZeroAndOne(
            @ForAll @LongRange(min = 0, max = 1_000_000_000_000L) long hits,
            @ForAll @LongRange(min = 1, max = 1_000_000_000_000L) long misses) {
        Estimate share = Intervals.proportion(hits, hits + misses);
        assertThat(new double[] {0, share.low(), share.value(), share.high(), 1})
                .isSorted();
    }
}
