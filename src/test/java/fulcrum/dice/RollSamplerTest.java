package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollSamplerTest {
    private static final int ROLLS = 10_000_003;

    private static long[] roll(String roll, long rolls, long seed, int threads) {
        return new RollSampler(Roll.parse(roll).distribution()).roll(rolls, seed, threads, Progress.IGNORED);
    }

    /** With no spare slots, a few, many, and nothing else. A sound sampler would fail one seed in 5,000. */
    @ParameterizedTest
    @ValueSource(strings = {"6d6cs>=4", "6d8cs>=4", "d3", "2d6*3", "10d10!!kh5", "1000d6", "d4097", "d20000"})
    void isUnbiased(String roll) {
        Distribution odds = Roll.parse(roll).distribution();
        long[] counts = roll(roll, ROLLS, 1, 2);
        assertThat(Arrays.stream(counts).sum()).isEqualTo(ROLLS);
        int[] common = odds.outcomes().filter(n -> odds.chance(n) * ROLLS > 20).toArray();
        double p = new ChiSquareTest()
                .chiSquareTest(
                        IntStream.of(common).mapToDouble(odds::chance).toArray(),
                        IntStream.of(common)
                                .mapToLong(n -> counts[n - odds.min()])
                                .toArray());
        assertThat(p).isBetween(1e-4, 1 - 1e-4);
    }

    @Test
    void rollsOutcomesFarRarerThanOneSlot() {
        // One in 100,000: 100 are expected, give or take 10.
        assertThat(roll("(5d10)=50", ROLLS, 1, 1)[1]).isBetween(60L, 140L);
    }

    @Test
    void neverRollsAnImpossibleOutcome() {
        long[] counts = roll("d{1,3,3}", ROLLS, 1, 1);
        assertThat(counts[1]).isZero();
    }

    @Test
    void theSeedAloneDecidesTheCounts() {
        assertThat(roll("3d6", ROLLS, 7, 1)).isEqualTo(roll("3d6", ROLLS, 7, 3)).isNotEqualTo(roll("3d6", ROLLS, 8, 1));
    }

    @Test
    void countsPastTwoBillion() {
        assertThat(roll("4", 2_200_000_000L, 1, 2)).containsExactly(2_200_000_000L);
    }
}
