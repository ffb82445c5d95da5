package fulcrum.analysis.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FitTest {
    @Test
    void poolsRareOutcomesWithTheirNeighbours() {
        // Pooled, 50, 30 and 20 are expected and 60, 20 and 20 seen: 100/50 + 100/30. With two degrees, p = e^(-x/2).
        Fit fit = Fit.of(new long[] {3, 57, 20, 20, 0}, new double[] {0.01, 0.49, 0.3, 0.19, 0.01});
        assertThat(fit.degrees()).isEqualTo(2);
        assertThat(fit.chiSquare()).isCloseTo(16.0 / 3, within(1e-9));
        assertThat(fit.p()).isCloseTo(Math.exp(-8.0 / 3), within(1e-9));
        assertThat(fit.agrees()).isTrue();
    }

    @Test
    void catchesACoinThatIsOneInTenThousandOff() {
        assertThat(Fit.of(new long[] {5_001_000_000L, 4_999_000_000L}, new double[] {0.5, 0.5})
                        .agrees())
                .isFalse();
    }

    @Test
    void tooFewTrialsTestNothing() {
        assertThat(Fit.of(new long[] {5, 0}, new double[] {0.5, 0.5}).tested()).isFalse();
    }
}
