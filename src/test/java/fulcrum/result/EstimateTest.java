package fulcrum.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    /** 3 below and 5 above. */
    private static final Estimate TEN = new Estimate(10, 7, 15);

    @Test
    void aDifferenceFallsShortWhereTheFirstIsLowAndTheSecondHigh() {
        // hypot(3, 4) = 5 and hypot(5, 12) = 13.
        assertThat(TEN.minus(new Estimate(2, -10, 6))).isEqualTo(new Estimate(8, 3, 21));
    }

    @Test
    void aMeanKeepsEachSideApart() {
        assertThat(Estimate.mean(List.of(TEN, new Estimate(2, -2, 14)))).isEqualTo(new Estimate(6, 3.5, 12.5));
    }

    @Test
    void turningItRoundSwapsItsBounds() {
        assertThat(TEN.times(-2)).isEqualTo(new Estimate(-20, -30, -14));
        assertThat(new Estimate(0.25, 0.125, 0.5).complement()).isEqualTo(new Estimate(0.75, 0.5, 0.875));
    }
}
