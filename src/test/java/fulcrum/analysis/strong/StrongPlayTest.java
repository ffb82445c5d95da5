package fulcrum.analysis.strong;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Showdown;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.PlanMix;
import fulcrum.game.Alliances;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrongPlayTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());
    private static final Effort SAMPLED = Effort.of(new Effort.Trials(200_000));

    /** Matching pennies, in which the first wins only one time in three when both show tails. */
    private static final String PENNIES = """
            game "Pennies"
            character:
                each conflict:
                    shown = 0
            conflict:
                secretly:
                    for player in everyone: player.shown = show(player)
                let one = sides[1].leader
                let other = sides[2].leader
                if one.shown == other.shown and (one.shown == 0 or chance(1/3)): win one
                else: win other
            decision show(me):
                option heads: return 0
                option tails: return 1
            """;

    @Test
    void aSmallScenarioIsSolvedAndSaysSo() {
        Scenario scenario = Showdown.scenario("ann.strategy=strong");

        // Paper against rock leads by 4.
        assertThat(Measurement.of(scenario, Play.AS_WRITTEN, EXACT)
                        .estimate(scenario.metric("ann.score"))
                        .value())
                .isCloseTo(0.68, within(1e-9));
        assertThat(StrongPlay.notes(scenario)).containsExactly("`strong` was solved: it is perfect play here.");
    }

    @Test
    void aFilesOwnStrategyOfThatNameIsPlayedInstead() {
        Scenario scenario = Examples.read("""
                game: balance-of-power
                characters:
                  a: {attributes: {wits: 1}, strategy: strong}
                  b: {attributes: {wits: 1}}
                strategies: {strong: {spend: [buy max]}}
                conflicts: [{attribute: wits, sides: [a, b]}]
                """);

        assertThat(scenario.hasPerfectPlayers()).isFalse();
        assertThat(scenario.cast().get(0).strategy().name()).isEqualTo("strong");
    }

    @Test
    void whereEachVariantCannotBeSolvedAnOptimalCharacterPlaysWhatItLearns() {
        Scenario scripted = StrongPlay.scripted(Showdown.scenario("ann.strategy=optimal"), SAMPLED);

        assertThat(scripted.hasPerfectPlayers()).isFalse();
        Examples.assertExactly(scripted, "ann.score=0.68");
    }

    @Test
    void bothSidesLearnTheValueOfAGameThatNeedsAMix() {
        Scenario scenario = Scenario.read(Source.text("pennies.rules", PENNIES));
        Learned learned = DoubleOracle.of(
                        Rivalry.of(scenario, Alliances.of(scenario)).matches(), SAMPLED)
                .learn(2 * Workload.SECOND);

        // Heads a quarter of the time wins 1/4 against heads, and 3/4 * 1/3 against tails.
        assertThat(learned.value().value()).isCloseTo(0.25, within(0.01));
    }

    @Test
    void aLearnedMixIsPlayedAndLeavesLittleToGainWhereOneListIsBeaten() {
        Scenario scenario = Scenario.read(Source.text("pennies.rules", PENNIES));
        PlanMatches matches = Rivalry.of(scenario, Alliances.of(scenario)).matches();
        Learned learned = DoubleOracle.of(matches, SAMPLED).learn(2 * Workload.SECOND);

        assertThat(Measurement.of(learned.compile(scenario, Play.AS_WRITTEN), EXACT)
                        .estimate(scenario.metric("first.win"))
                        .value())
                .isCloseTo(0.25, within(0.01));
        assertThat(DoubleOracle.stillToGain(matches, learned, learned.playable(), Workload.SECOND / 2, SAMPLED))
                .allSatisfy(gain -> assertThat(gain.value()).isLessThan(0.02));
    }

    /**
     * The first must give five answers right, by turns, and any slip is worse than not starting. So no one edit helps,
     * and nor do two. It wins 8 times in 10, less 1 if the second braces.
     */
    @Test
    void selfPlayFindsALineThatPaysOnlyAsAWhole() {
        Scenario scenario = Scenario.read(Source.text("lock.rules", """
                game "Lock"
                conflict:
                    let one = sides[1].leader
                    let other = sides[2].leader
                    let right = 0
                    let going = true
                    for turn in 1..5 while going:
                        going = answer(one, turn) == [2, 3, 1, 3, 2][turn]
                        if going: right += 1
                    let tenths = 8 if right == 5 else 4 if right == 0 else 3
                    if guard(other) == "brace": tenths -= 1
                    if roll d10 <= tenths: win one
                    else: win other
                decision answer(me, turn):
                    option dial n in 1..4: return 5 - n
                decision guard(me):
                    option rest
                    option brace
                """));
        Learned learned = DoubleOracle.of(
                        Rivalry.of(scenario, Alliances.of(scenario)).matches(), SAMPLED)
                .learn(2 * Workload.SECOND);

        assertThat(learned.value().value()).isCloseTo(0.7, within(0.01));
    }

    @Test
    void whatIsStillToGainIsMeasuredAgainstTheOthersPlan() {
        Scenario scenario = Showdown.scenario();
        PlanMatches matches = Rivalry.of(scenario, Alliances.of(scenario)).matches();
        Plan rock = Plan.of(scenario, scenario.strategy("rock"));
        Learned.Side side = new Learned.Side(PlanMix.of(rock), rock, List.of(rock), true);
        Learned naive = new Learned(matches.planned(), List.of(side, side), Estimate.EVEN, 0);

        // Either side would go from 50% to 68% with paper.
        assertThat(DoubleOracle.stillToGain(matches, naive, naive.mixes(), Workload.SECOND, SAMPLED))
                .hasSize(2)
                .allSatisfy(gain -> assertThat(gain.value()).isCloseTo(0.18, within(0.005)));
    }
}
