package fulcrum.analysis.strong;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Showdown;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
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
        Learned learned =
                DoubleOracle.learn(Rivalry.of(scenario, Alliances.of(scenario)), 2 * Workload.SECOND, SAMPLED);

        // Heads a quarter of the time wins 1/4 against heads, and 3/4 * 1/3 against tails.
        assertThat(learned.value().value()).isCloseTo(0.25, within(0.01));
    }

    @Test
    void whatIsStillToGainIsMeasuredAgainstTheOthersPlan() {
        Scenario scenario = Showdown.scenario();
        Rivalry rivalry = Rivalry.of(scenario, Alliances.of(scenario));
        Plan rock = Plan.of(scenario, scenario.strategy("rock"));
        Learned naive = new Learned(
                List.of(
                        new Learned.Side(rivalry.ours(), rock, List.of(rock)),
                        new Learned.Side(rivalry.theirs(), rock, List.of(rock))),
                Estimate.EVEN,
                0);

        // Either side would go from 50% to 68% with paper.
        assertThat(DoubleOracle.stillToGain(rivalry, naive, Workload.SECOND, SAMPLED))
                .hasSize(2)
                .allSatisfy(gain -> assertThat(gain.value()).isCloseTo(0.18, within(0.005)));
    }
}
