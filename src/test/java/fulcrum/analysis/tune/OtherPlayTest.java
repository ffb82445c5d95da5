package fulcrum.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

/** On a d20, a lead of 1, 2, 3 or 4 scores 54.875%, 59.5%, 63.875% or 68%. */
class OtherPlayTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());
    private static final Scenario ONE_BOUT = Showdown.scenario("bout.repeat=1");

    @Test
    void aWinnerThatOtherPlayUndoesIsCalledOut() {
        Result result = TuningReport.checked(tuned("ann.score=59.5%±1", "ann.might=2..6"), EXACT);

        // Paper's bonus of 4 turns the lead of 2 into one of -2, and scissors makes it 6.
        assertThat(result.lead()).contains("ann.might=4 meets the target", "depends on how people play", "too low");
        assertThat(result.blocks().toString()).contains("both sides playing perfectly", "bob playing scissors");
    }

    @Test
    void aTargetCanBeMetUnderEachOfSeveralStrategies() {
        Tuning tuning = tuned("ann.score>=54%", "ann.might=2..9", "rock", "paper");

        // A lead of 1 after paper's 4.
        assertThat(tuning.label(tuning.best())).isEqualTo("ann.might=7");
        assertThat(TuningReport.of(tuning).lead()).contains("ann.score against paper is 54.8");
    }

    @Test
    void anOptionsWorthCanBeATarget() {
        Tuning tuning = tuned("worth.boost=4..5%", "boost.bonus=1..4");

        // The boost costs a coin, which would add 1, so a bonus of 2 is a lead of 1. With the second to choose 4 ahead,
        // the step from 3 to 4 is worth 68 - 63.875 points.
        assertThat(tuning.met()).isTrue();
        assertThat(tuning.label(tuning.best())).isEqualTo("boost.bonus=2");
    }

    @Test
    void anUnknownOptionOrStrategyIsRefused() {
        assertThatThrownBy(() -> tuned("worth.bost=4..5%", "boost.bonus=1..4")).hasMessageContaining("boost");
        assertThatThrownBy(() -> tuned("ann.score=50%", "ann.might=2..3", "papr"))
                .hasMessageContaining("paper");
    }

    private static Tuning tuned(String target, String vary, String... against) {
        Aims aims = new Aims(ONE_BOUT, List.of(Target.parseForTuning(ONE_BOUT, target)), List.of(against));
        return Tuning.of(aims, new Grid(List.of(Variation.parse(ONE_BOUT, vary))), EXACT, Long.MAX_VALUE);
    }
}
