package fulcrum.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.552    | 0.00098  | RATE   | 55.2% ± 0.1",
                "0.55234  | 0.0001   | RATE   | 55.23% ± 0.01",
                "0.25     | 0        | RATE   | 25.00%",
                "0.000001 | 0        | RATE   | <0.01%",
                "0.999999 | 0        | RATE   | >99.99%",
                "1234.567 | 0.02     | AMOUNT | 1,234.57 ± 0.02",
                "-0.001   | 0.5      | AMOUNT | 0.00 ± 0.50",
            })
    void anEstimateHasTheDigitsThatItsIntervalBearsOut(double value, double half, Unit unit, String said) {
        assertThat(Numbers.estimate(new Estimate(value, value - half, value + half), unit))
                .isEqualTo(said);
    }

    @Test
    void aDifferenceBetweenRatesIsInPoints() {
        assertThat(Numbers.difference(new Estimate(0.031, 0.029, 0.033), Unit.RATE))
                .isEqualTo("+3.1 ± 0.2 points");
    }

    @Test
    void fullNumbersHaveNoNoiseAndNoNeedlessExponent() {
        assertThat(Numbers.full(0.1 + 0.2)).isEqualTo("0.3");
        assertThat(Numbers.full(1e-7)).isEqualTo("0.0000001");
        assertThat(Numbers.full(123456789e3)).isEqualTo("123456789000");
        assertThat(Numbers.full(-0.0)).isEqualTo("0");
    }

    @Property(tries = 200, seed = "1")
    void aFullNumberReadsBack(@ForAll @DoubleRange(min = -1e9, max = 1e9) @Scale(12) double value) {
        assertThat(Double.parseDouble(Numbers.full(value))).isCloseTo(value, within(Math.abs(value) * 1e-14));
    }

    @Test
    void sharesOfOneWholeAddUpToIt() {
        assertThat(Numbers.shares(List.of(0.3334, 0.3333, 0.3333), 1)).containsExactly("33.4%", "33.3%", "33.3%");
        assertThat(Numbers.shares(List.of(0.99999, 0.0, 0.00001), 1)).containsExactly("99.9%", "0.0%", "0.1%");
    }
}
