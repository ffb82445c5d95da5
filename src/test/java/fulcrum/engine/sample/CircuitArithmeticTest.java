package fulcrum.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.dice.Sums;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of the sampler that small random programs do not reach. */
class CircuitArithmeticTest {
    private static final long TRIALS = 40L * Sampler.BLOCK + 1234;

    @ParameterizedTest
    @CsvSource({"0, 300, 1, 40", "-200, 200, 1, 23", "-256, -1, 3, 9", "-5, 2000, 1, 2", "100, 128, 17, 64"})
    void aQuotientOfTwoRollsRoundsDown(int least, int most, int leastDivisor, int mostDivisor) {
        Script script = new Script();
        Value dividend = script.roll(Distribution.die(most - least + 1)).plus(least - 1);
        Value divisor =
                script.roll(Distribution.die(mostDivisor - leastDivisor + 1)).plus(leastDivisor - 1);
        Value rest = dividend.minus(dividend.dividedBy(divisor).times(divisor));
        script.measure("right", rest.atLeast(0).and(rest.below(divisor)).count(), 1);

        assertThat(play(script).mean(0)).isEqualTo(1);
    }

    /** Five standard errors, so a false alarm is less likely than one in a million. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 0.013, 1.0 / 6, 1.0 / 3, 0.4, 0.5001, 5.0 / 6, 0.9993})
    void aFixedChanceComesUpThatOftenAndTwoAreIndependent(double chance) {
        Script script = new Script();
        Flag first = script.chance(chance);
        script.measure("first", first.count(), 1);
        script.measure("both", first.and(script.chance(chance)).count(), 1);
        Totals totals = play(script);

        assertThat(totals.mean(0)).isCloseTo(chance, within(5 * Math.sqrt(chance * (1 - chance) / TRIALS)));
        double both = chance * chance;
        assertThat(totals.mean(1)).isCloseTo(both, within(5 * Math.sqrt(both * (1 - both) / TRIALS) + 2.0 / TRIALS));
    }

    @Test
    void aRolledNumberOfDiceHasTheMeanAndVarianceOfARandomSum() {
        Script script = new Script();
        script.measure(
                "total", script.roll(script.roll(Distribution.die(41)).minus(1), new Sums(Distribution.die(6), 40)), 1);
        Totals totals = play(script);

        // N is 0 to 40, with mean 20 and variance 140; a d6 has mean 3.5 and variance 35/12.
        double variance = 20 * 35.0 / 12 + 140 * 3.5 * 3.5;
        assertThat(totals.mean(0)).isCloseTo(70, within(5 * Math.sqrt(variance / TRIALS)));
        assertThat(totals.variance(0)).isCloseTo(variance, within(variance / 200));
    }

    private static Totals play(Script script) {
        return Sampler.of(script.finish()).play(7, 0, TRIALS, 1, Progress.IGNORED);
    }
}
