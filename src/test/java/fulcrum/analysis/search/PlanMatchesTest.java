package fulcrum.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.variant.Outcome;
import fulcrum.dice.Xoshiro;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Source;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plans that share a program are checked against each in a program of its own. */
class PlanMatchesTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());
    private static final long TRIALS = 40_000;

    private static final Scenario DUEL = Scenario.read(Source.text("duel.rules", """
            game "Duel"
            settings:
                lift = 1 in 0..3
            character:
                die = 0
            conflict:
                for player in everyone:
                    player.die = roll d6
                    repeat 2: choose(player)
                if sides[1].leader.die > sides[2].leader.die: win sides[1]
                else: win sides[2]
            decision choose(me):
                option keep
                option reroll: me.die = roll d6
                option raise: me.die += lift
            """));

    private static final List<String> LINES = List.of(
            "reroll if die <= 2",
            "reroll if die == 6 or die == 3",
            "raise if die >= 4",
            "keep if die > 2",
            "raise",
            "reroll");

    private static final Alliances ALLIANCES = Alliances.of(DUEL);
    private static final PlannedScenario PLANNED = new PlannedScenario(DUEL, ALLIANCES.ours(), ALLIANCES.theirs());

    @Test
    void randomPlansScoreTogetherWhatTheyScoreApart() {
        Xoshiro random = new Xoshiro(7, 0);
        List<Plan> plans = Stream.generate(() -> plan(random.shuffled(LINES).subList(0, random.nextInt(5))))
                .limit(15)
                .toList();
        List<Plan> own = plans.subList(0, 12);
        List<Plan> others = plans.subList(12, 15);
        Play banned = Play.AS_WRITTEN.forbidding(DUEL.game().allOptions().get(0), ALLIANCES.ours());
        List<Outcome<List<Estimate>>> rows =
                new PlanMatches(PLANNED, banned, ALLIANCES.score()).table(1, own, others, TRIALS, EXACT);

        for (int row = 0; row < own.size(); row++) {
            for (int column = 0; column < others.size(); column++) {
                // Four standard errors.
                assertThat(rows.get(row).orElseThrow().get(column).value())
                        .isCloseTo(apart(others.get(column), own.get(row), banned), within(0.01));
            }
        }
    }

    @Test
    void aMixScoresTheAverageOfItsPlans() {
        Plan bold = plan(List.of("raise"));
        Plan idle = plan(List.of());
        PlanMix mix = PlanMix.of(List.of(idle, bold), List.of(0.3, 0.7));
        // A d6 beats another 15 times in 36, and with 2 added 26 times.
        double expected = (0.3 * 15 + 0.7 * 26) / 36;

        assertThat(Measurement.of(PLANNED.compile(List.of(mix, PlanMix.of(idle)), Play.AS_WRITTEN), EXACT)
                        .estimate(ALLIANCES.score())
                        .value())
                .isCloseTo(expected, within(1e-9));
        assertThat(new PlanMatches(PLANNED, Play.AS_WRITTEN, ALLIANCES.score())
                        .value(1, PlanMix.of(idle), mix, 4 * TRIALS, EXACT)
                        .value())
                .isCloseTo(expected, within(0.005));
    }

    @Test
    void aPlanThatFailsSpoilsNoOther() {
        List<Plan> plans =
                List.of(plan(List.of("raise")), plan(List.of("raise if 1 / (die - 3) > 0")), plan(List.of()));
        List<Outcome<Estimate>> scores = new PlanMatches(PLANNED, Play.AS_WRITTEN, ALLIANCES.score())
                .against(0, plans, PlanMix.of(plans.get(2)), TRIALS, EXACT);

        assertThat(scores.get(0).orElseThrow().value()).isCloseTo(26.0 / 36, within(0.01));
        assertThat(scores.get(1).fault()).isPresent();
        assertThat(scores.get(2).orElseThrow().value()).isCloseTo(15.0 / 36, within(0.01));
    }

    private static double apart(Plan ours, Plan theirs, Play play) {
        return Measurement.of(PLANNED.playing(List.of(ours, theirs)), play, EXACT)
                .estimate(ALLIANCES.score())
                .value();
    }

    private static Plan plan(List<String> lines) {
        Scenario playing =
                new Playbook(Map.of(DUEL.game().decisions().get(0), lines)).playedBy(DUEL, ALLIANCES.ours(), "typed");
        return Plan.of(playing, playing.strategy("typed"));
    }
}
