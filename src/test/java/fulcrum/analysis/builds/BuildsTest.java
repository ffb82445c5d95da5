package fulcrum.analysis.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.game.Creation;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildsTest {
    @ParameterizedTest
    @CsvSource({"balance-of-power/duel, 25", "oneshot/shoot-out, 633"})
    void everyLegalBuildIsListed(String file, int count) {
        Scenario scenario = Examples.shipped(file);

        assertThat(BuildMatchup.of(scenario, scenario.firstPlayer()).builds())
                .hasSize(count)
                .doesNotHaveDuplicates();
    }

    @Test
    void buildsAreRankedAgainstEachOther() {
        Scenario scenario = Showdown.scenario("weight.might=2", "bob.purse=0");
        Builds builds = Builds.ofAll(BuildMatchup.of(scenario, scenario.firstPlayer()), Effort.of(new Effort.Exact()));

        // Each point moved to might is a lead of 1. The rival's own purse plays no part.
        assertThat(builds.ranking().builds()).extracting(Build::brief).containsExactly("3/1", "2/2", "1/3");
        assertThat(builds.finalists().get(0).score().value()).isCloseTo((0.5 + 0.54875 + 0.595) / 3, within(1e-12));
        assertThat(builds.finalists().get(0).counters()).isEmpty();
        assertThat(builds.finalists().get(2).counters())
                .extracting(counter -> counter.build().brief())
                .containsExactly("3/1", "2/2");
        // Leads of -2 to 2 occur 1, 2, 3, 2 and 1 times in nine.
        double gains = 0.04625 + 2 * 0.04875 + 3 * 0.04875 + 2 * 0.04625 + 0.04375;
        assertThat(builds.worths().get(1).gain().value()).isCloseTo(gains / 9, within(1e-12));
    }

    @Test
    void eachBuildTakesTheWeaponThatSuitsIt() {
        Scenario scenario = Examples.read("""
                game: oneshot
                rules: {creation: {points: 13, min: 1, max: 10}, resolve: 0, life: 1}
                weapons: {gun: {type: ranged, power: 5}, axe: {type: heavy, power: 5}}
                characters: {a: {weapon: gun}, b: {weapon: gun}}
                conflicts: {sides: [a, b]}
                """);
        BuildMatchup matchup = BuildMatchup.againstTheFile(scenario, scenario.firstPlayer());
        List<Build> extremes = matchup.builds().stream()
                .filter(build -> build.stats().contains(10))
                .toList();

        assertThat(Ranking.of(matchup, extremes, 0, Effort.of(new Effort.Trials(10_000)))
                        .builds())
                .extracting(Build::brief)
                .contains("10/1/1/1 (axe)", "1/1/10/1 (gun)");
        assertThat(matchup.creation().stats()).extracting(Creation.Stat::tests).containsExactly(1.0, 1.0, 1.0, 0.0);
    }

    @Test
    void aStatThatIsRaisedInPlayIsMarked() {
        Scenario campaign = Examples.shipped("balance-of-power/campaign");

        assertThat(BuildMatchup.of(campaign, campaign.firstPlayer()).creation().stats())
                .filteredOn(Creation.Stat::grows)
                .extracting(Creation.Stat::name)
                .containsExactly("physical");
    }

    @Test
    void pointsThatCannotBeSpentAreRefused() {
        Scenario scenario = Examples.shipped("balance-of-power/duel").set("creation.points=30");

        assertThatThrownBy(
                        () -> BuildMatchup.of(scenario, scenario.firstPlayer()).builds())
                .hasMessageContaining("No build is legal");
    }
}
