package fulcrum.analysis.sensitivity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Lock;
import fulcrum.game.Scenario;
import org.junit.jupiter.api.Test;

class SensitivityTest {
    private static Sensitivity of(Scenario scenario, Sensitivity.Scope scope, Effort effort) {
        return Sensitivity.of(scenario, scope.paths(scenario), Headline.of(scenario), effort);
    }

    @Test
    void stepsAreNotAveragedAcrossACap() {
        // At Aptitude 9 only a natural 1 fails: a point less costs a tenth, and a point more gains nothing.
        Sensitivity found = of(Lock.scenario("aptitude=9"), Sensitivity.Scope.CHARACTERS, Lock.exact());
        Sensitivity.Swing swing = found.movers().get(0);
        assertThat(swing.path().name()).isEqualTo("thief.stats.aptitude");
        assertThat(swing.size()).isCloseTo(0.1, within(1e-12));
        assertThat(swing.steps())
                .extracting(step -> step.value() + " " + step.measurable())
                .containsExactly("8 true", "10 false");
    }

    @Test
    void onlyWhatMattersIsRanked() {
        // A d8 succeeds 3 times in 8 and a d12 7 in 12; a point of Resolve turns a 4 or a 5. No other rule is read.
        Sensitivity found = of(Lock.scenario(), Sensitivity.Scope.RULES, Lock.trials(200_000, 1));
        assertThat(found.movers()).extracting(swing -> swing.path().name()).containsExactly("roll", "resolve");
        assertThat(found.movers().get(0).size()).isCloseTo(7 / 12.0 - 3 / 8.0, within(0.006));
    }
}
