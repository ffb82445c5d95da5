package fulcrum.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Lock;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
    private static final Scenario LOCK = Lock.scenario();
    private static final Scenario DUEL = Examples.shipped("balance-of-power/duel");
    private static final Grid DUELS = Grid.of(DUEL, "brogan.physical=1..8", "knight.convictions=0..3", "cost.die=1..3");
    private static final Map<Grid.Point, Estimate> TRUTH =
            Sweep.of(DUEL, DUELS, List.of(Headline.of(DUEL)), Lock.exact()).estimates(Headline.of(DUEL));

    private static Tuning tune(Scenario scenario, Grid grid, String target, Effort effort) {
        return Tuning.of(scenario, grid, List.of(Target.parse(scenario, target)), effort);
    }

    /** The file has Physical 4, one Conviction and dice at 1. */
    private static int steps(Grid.Point point) {
        return Math.abs(point.at(0) - 3) + Math.abs(point.at(1) - 1) + point.at(2);
    }

    private static double miss(Grid.Point point, int percent) {
        return Math.max(0, Math.abs(Objects.requireNonNull(TRUTH.get(point)).value() - percent / 100.0) - 0.02);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 35, 50, 60, 90})
    void findsWhatExhaustiveExactSearchFinds(int percent) {
        Grid.Point best = Collections.min(
                TRUTH.keySet(),
                Comparator.<Grid.Point>comparingDouble(point -> miss(point, percent))
                        .thenComparingInt(TuningTest::steps));
        for (Effort effort : List.of(Lock.exact(), Lock.trials(100_000, percent))) {
            Tuning found = tune(DUEL, DUELS, "brogan.score=" + percent + "%", effort);
            assertThat(miss(found.best().point(), percent)).isCloseTo(miss(best, percent), within(1e-9));
            assertThat(steps(found.best().point())).isEqualTo(steps(best));
            assertThat(found.met()).isEqualTo(miss(best, percent) == 0);
        }
    }

    @Test
    void amongEqualMissesTheSmallestChangeIsNearest() {
        // No Aptitude beats 90%, which is reached at 9.
        Tuning found =
                tune(LOCK, Grid.of(LOCK, "aptitude=1..14", "life=1..4"), "thief.score>=95%", Lock.trials(50_000, 1));
        assertThat(found.met()).isFalse();
        assertThat(found.label(found.best())).isEqualTo("aptitude=9");
    }

    @Test
    void aPlateauOfMissesIsNotMeasuredInFull() {
        Grid grid = Grid.of(LOCK, "life=1..50", "strength=1..30");
        Tuning found = tune(LOCK, grid, "thief.score>=95%", Lock.trials(250_000, 1));
        assertThat(found.changes()).isEmpty();
        assertThat(((Provenance.Sampled) found.basis()).trials()).isLessThan(1_500 * 250_000L / 6);
    }

    @Test
    void aSpaceTooLargeToListIsSearched() {
        // Of 10^8 candidates, the best spend three steps on Aptitude or the target, and none on anything else.
        Grid grid = Grid.of(LOCK, "aptitude=1..100", "lock.target=1..100", "life=1..100", "strength=1..100");
        Tuning found = tune(LOCK, grid, "thief.score=80%", Lock.trials(50_000, 1));
        Grid.Point best = found.best().point();
        assertThat(found.searched()).isTrue();
        assertThat(found.best().departure().steps()).isEqualTo(3);
        assertThat(Lock.chance(1 + best.at(0), 1 + best.at(1))).isEqualTo(0.8);
    }

    @Test
    void aBudgetBoundsTheCandidatesTried() {
        Grid grid = Grid.of(LOCK, "life=1..100", "strength=1..100");
        List<Target> targets = List.of(Target.parse(LOCK, "thief.score=80%"));
        Tuning found = Tuning.of(LOCK, grid, targets, Lock.trials(10_000, 1), 200_000);
        assertThat(found.field().size() * Race.FIRST_TRIALS).isLessThanOrEqualTo(200_000);
        assertThat(found.searched()).isTrue();
    }

    @Test
    void theLinesToPasteSayWhatTheyReplace() {
        assertThat(Paste.yaml(
                        LOCK,
                        LOCK.set("aptitude=7", "thief.speed=4", "rules.life=2").changes()))
                .isEqualTo("""
                characters:
                  thief:
                    stats:
                      aptitude: 7  # was 5, on line 5
                      speed: 4  # was 5, on line 5
                rules:
                  life: 2  # was 3, by default""");
    }
}
