package fulcrum.analysis.price;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.game.Examples;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On curves whose crossings are known. */
class PriceSearchTest {
    /** It starts at 3, and is at least 1. */
    private static final Currency LIFE = Currency.in(Examples.shipped("rosters/bestiary"), "hero.life");

    private static Price find(IntToDoubleFunction gap, double margin) {
        return new PriceSearch(LIFE, step -> {
                    double value = gap.applyAsDouble(step);
                    return new Estimate(value, value - margin, value + margin);
                })
                .find();
    }

    @Test
    void betweenWholeValuesItFollowsAStraightLine() {
        // 25 at 5 and 36 at 6, so 30 is five elevenths of the way.
        assertThat(find(step -> step * Math.abs(step) - 30, 0)
                        .figure()
                        .orElseThrow()
                        .value())
                .isCloseTo(5 + 5 / 11.0, within(1e-12));
        assertThat(find(step -> -3 - 2.0 * step, 0).figure()).contains(Estimate.exactly(-1.5));
    }

    @Test
    void itsIntervalIsTheMarginOverTheSlope() {
        Estimate move = find(step -> 0.1 * step - 0.42, 0.05).figure().orElseThrow();
        assertThat(new double[] {move.low(), move.value(), move.high()})
                .containsExactly(new double[] {3.7, 4.2, 4.7}, within(1e-9));
    }

    @Test
    void itLooksPastAStretchWhereNothingMoves() {
        assertThat(find(step -> Math.max(-1, step - 7.5), 0)
                        .figure()
                        .orElseThrow()
                        .value())
                .isCloseTo(7.5, within(1e-12));
    }

    @Test
    void itSaysWhyThereIsNoFigure() {
        assertThat(find(step -> step + 5, 0)).isEqualTo(new Price.None("hero.life cannot make up for it, even at 1"));
        assertThat(find(step -> step * step - 0.5, 0).toString()).contains("works both ways");
        assertThat(find(step -> 0.3, 0.01).toString()).contains("makes no measurable difference");
    }

    @Test
    void oneWrongPriceDoesNotBendTheGoingRate() {
        FairPrices rate = FairPrices.fit(
                        Stream.of(0, -1, -2, -3, -4).map(Estimate::exactly).toList(), new double[] {10, 15, 40, 25, 30})
                .orElseThrow();
        Estimate fair = rate.of(Estimate.exactly(-2));
        assertThat(fair.value()).isCloseTo(20, within(1e-9));
        assertThat(Stream.of(15, 21, 40).map(listed -> FairPrices.deal(fair, listed)))
                .containsExactly(FairPrices.Deal.BARGAIN, FairPrices.Deal.FAIR, FairPrices.Deal.TRAP);
    }

    @Test
    void anExactMoveStillHasTheDoubtOfTheGoingRate() {
        List<Estimate> moves = Stream.of(0, 1, 2)
                .map(move -> new Estimate(move, move - 0.1, move + 0.1))
                .toList();
        Estimate fair =
                FairPrices.fit(moves, new double[] {0, 10, 20}).orElseThrow().of(Estimate.exactly(1));
        // Each move is within 0.1, or 1 of price. A line through three is somewhat surer at its middle.
        assertThat(fair.high() - fair.value()).isBetween(0.4, 1.1);
    }
}
