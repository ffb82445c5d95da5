package fulcrum.analysis.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.game.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class AppraisalTest {
    /** A boost of 4 for one coin is a lead of 3. */
    private static final Scenario ONE_BOUT = Showdown.scenario("bout.repeat=1", "stance-bonus=0");

    @Test
    void underPerfectPlayAnOptionIsWorthTheLeadThatItGives() {
        List<Appraisal> appraisals =
                Appraisal.all(ONE_BOUT, Appraisal.sides(ONE_BOUT), PlayBudget.USUAL, Effort.of(new Effort.Exact()));

        assertThat(appraisals.get(0).worths())
                .hasSize(2)
                .allSatisfy(boost -> assertThat(boost.loss().value()).isCloseTo(0.13875, within(1e-9)));
        assertThat(appraisals.get(1).worths().get(0).loss().value()).isCloseTo(0.04875, within(1e-9));
    }

    @Test
    void anOptionThatNoStrategyUsesIsStillTried() {
        Scenario misers = ONE_BOUT.set("rock.spend=save", "paper.spend=save", "scissors.spend=save");
        Worth boost = Appraisal.all(
                        misers,
                        Appraisal.sides(misers),
                        PlayBudget.BRIEF.withoutSolving(),
                        Effort.of(new Effort.Trials(200_000)))
                .get(0)
                .worths()
                .get(0);

        assertThat(boost.loss().value()).isCloseTo(0.13875, within(0.006));
    }
}
