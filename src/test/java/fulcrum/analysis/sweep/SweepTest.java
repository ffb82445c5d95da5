package fulcrum.analysis.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Lock;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final Scenario LOCK = Lock.scenario();
    private static final Measured SCORE = Headline.of(LOCK);

    private static Sweep sweep(Effort effort, String... variations) {
        return Sweep.of(LOCK, Grid.of(LOCK, variations), List.of(SCORE), effort);
    }

    @Test
    void everyCellIsItsOwnScenario() {
        Map<Grid.Point, Estimate> cells =
                sweep(Lock.exact(), "aptitude=1..10", "lock.target=9..13").estimates(SCORE);
        assertThat(cells)
                .hasSize(50)
                .allSatisfy((point, estimate) -> assertThat(estimate.value())
                        .isCloseTo(Lock.chance(1 + point.at(0), 9 + point.at(1)), within(1e-12)));
    }

    @Test
    void intervalsCoverTheTruthNineteenTimesInTwenty() {
        // Of 1,000 cells, 950 ± 7 are covered; the bounds are four standard errors out.
        long covered = IntStream.range(0, 20)
                .mapToObj(seed -> sweep(Lock.trials(2_000, seed), "aptitude=1..10", "lock.target=9..13")
                        .estimates(SCORE))
                .flatMap(cells -> cells.entrySet().stream())
                .filter(cell -> cell.getValue()
                        .contains(Lock.chance(
                                1 + cell.getKey().at(0), 9 + cell.getKey().at(1))))
                .count();
        assertThat(covered).isBetween(922L, 978L);
    }

    @Test
    void noiseOnAPlateauIsRarelyTakenForAReversal() {
        // From Aptitude 9 up only a natural 1 fails. At most 1 sweep in 20 may cry wolf; 4 of 20 is past a 2% chance.
        long alarms = IntStream.range(0, 20)
                .filter(seed -> !sweep(Lock.trials(2_000, seed), "aptitude=5..24")
                        .reversals(SCORE)
                        .isEmpty())
                .count();
        assertThat(alarms).isLessThan(4);
    }

    @Test
    void pointsOutTheWholeOfADipWhateverOrderTheValuesWereTypedIn() {
        Grid grid = Grid.of(LOCK, "life=5..1");
        List<Double> fromFiveDown = List.of(0.9, 0.4, 0.45, 0.5, 0.1);
        Map<Grid.Point, Estimate> line = grid.points().stream()
                .collect(Collectors.toMap(point -> point, point -> Estimate.exactly(fromFiveDown.get(point.at(0)))));
        assertThat(Reversal.in(grid, line)).singleElement().satisfies(dip -> {
            assertThat(grid.label(dip.from()) + " to " + grid.label(dip.to())).isEqualTo("life=2 to life=4");
            assertThat(dip.change().value()).isCloseTo(-0.1, within(1e-12));
        });
    }
}
