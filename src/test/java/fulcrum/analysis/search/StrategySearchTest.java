package fulcrum.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.game.Alliances;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** On games that have no strategy written, and whose best play can be worked out by hand. */
class StrategySearchTest {
    private static final Effort EFFORT = Effort.of(new Effort.Trials(1));

    /** A d6 must beat another, and may be rolled once more. */
    private static final String REROLL = """
            game "Reroll"
            conflict:
                let player = first(everyone)
                let target = roll d6
                let mine = roll d6
                if choose(player, mine, target) == "reroll": mine = roll d6
                if mine > target: win player
                else: lose player
            decision choose(me, mine, target):
                option keep
                option reroll
            """;

    /** The target t survives both dice with chance (t/6)^2, and the squares from 1 to 6 add up to 91. */
    private static final double BEST_REROLL = 1 - 91.0 / 216;

    private static final double ANY_ONE = 1 - 125.0 / 216;

    private static final String LOWEST = """
            game "Lowest"
            conflict:
                let player = first(everyone)
                if choose(player, roll 3 of d6) == 1: win player
                else: lose player
            decision choose(me, dice):
                option show die in dice: return die
            """;

    @Test
    void aSearchComparesTwoReadings() {
        Scenario scenario = read(REROLL);

        assertThat(score(scenario, searched(scenario, BEST_REROLL))).isCloseTo(BEST_REROLL, within(1e-9));
    }

    @Test
    void aSearchFindsWhichItemToPick() {
        Scenario scenario = read(LOWEST);

        assertThat(score(scenario, searched(scenario, ANY_ONE))).isCloseTo(ANY_ONE, within(1e-9));
    }

    @Test
    void aSearchFindsAConditionOnTheItemsAndThenTheKey() {
        Scenario scenario = read("""
                game "Three of a kind"
                conflict:
                    let player = first(everyone)
                    let kept = choose(player, roll 3 of d4)
                    let dice = kept + roll (3 - count(kept)) of d4
                    if max(dice) == min(dice): win player
                    else: lose player
                decision choose(me, dice):
                    option keep these in subsets(dice): return these
                """);
        // Of 64 rolls, 4 match already, 36 have a pair that needs one die, and 24 need two.
        double best = (4 + 36.0 / 4 + 24.0 / 16) / 64;

        assertThat(score(scenario, searched(scenario, best))).isCloseTo(best, within(1e-9));
    }

    @Test
    void theSameSeedFindsTheSameStrategyOnAnyNumberOfThreads() {
        Scenario scenario = read(REROLL);
        List<Plan> starts = Plan.library(scenario);

        assertThat(StrategySearch.of(goal(scenario), starts, Workload.SECOND / 2, EFFORT.withThreads(1)))
                .isEqualTo(StrategySearch.of(goal(scenario), starts, Workload.SECOND / 2, EFFORT.withThreads(3)));
    }

    @Test
    void perfectPlayIsDistilledIntoOneLine() {
        Scenario scenario = read(REROLL);
        Alliances alliances = Alliances.of(scenario);
        Distillation distilled = Distillation.of(
                        scenario,
                        alliances,
                        alliances.score(),
                        Plan.of(scenario, alliances.leader().strategy()),
                        EFFORT)
                .orElseThrow();

        assertThat(distilled.value()).isCloseTo(BEST_REROLL, within(1e-9));
        assertThat(distilled.plans().get(0).playbook().lists().values())
                .containsExactly(List.of("reroll if mine <= target"));
    }

    @Test
    void whatDoesNothingIsLeftOut() {
        Scenario scenario = read(REROLL + """
                strategy default:
                    choose:
                        keep if mine > 6
                        reroll if mine <= target and target > 0
                """);
        Plan plan = Plan.of(scenario, scenario.cast().get(0).strategy());

        assertThat(StrategySearch.shortened(goal(scenario), plan, EFFORT)
                        .playbook()
                        .lists()
                        .values())
                .containsExactly(List.of("reroll if mine <= target"));
    }

    private static Scenario read(String rules) {
        return Scenario.read(Source.text("game.rules", rules));
    }

    private static SearchGoal goal(Scenario scenario) {
        return SearchGoal.of(scenario, Alliances.of(scenario).ours(), scenario.metric("first.win"));
    }

    private static Plan searched(Scenario scenario, double best) {
        return StrategySearch.upTo(best, goal(scenario), Plan.library(scenario), 6 * Workload.SECOND, EFFORT)
                .plan();
    }

    private static double score(Scenario scenario, Plan plan) {
        return Objects.requireNonNull(
                Examples.exactly(goal(scenario).matches().planned().playing(List.of(plan, Plan.EMPTY)))
                        .get("first.win"));
    }
}
