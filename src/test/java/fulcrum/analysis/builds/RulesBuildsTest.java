package fulcrum.analysis.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.game.Creation;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import org.junit.jupiter.api.Test;

class RulesBuildsTest {
    private static final String GAME = """
            table weapons:
                price = 0
                | name | price |
                | club | 0 |
                | long sword | 2 |
            character:
                might = 1 in 1..3
                grace = 1 in 1..3
                weapon = "club" in weapons
                upkeep = might * 2
                cost means upkeep + weapon.price
            conflict:
                for c in everyone:
                    if roll d10 <= c.might + c.weapon.price: win c
                    else: lose c
            """;

    private static BuildMatchup matchup(String build) {
        Scenario scenario = Scenario.read(Source.text("g.rules", GAME + build));
        return BuildMatchup.againstTheFile(scenario, scenario.firstPlayer());
    }

    @Test
    void conditionsSeeWhatIsWorkedOutFromTheChoices() {
        assertThat(matchup("build:\n    might in 1..3\n    weapon in weapons\n    require cost <= 4")
                        .builds())
                .extracting(Build::brief)
                .containsExactly("1 (club)", "1 (long sword)", "2 (club)");
    }

    @Test
    void aPointIsWorthAFaceOfTheDieEvenAtTheTopOfItsRange() {
        BuildMatchup matchup = matchup("build:\n    might in 1..3\n    grace in [4 - might]");
        Builds builds = Builds.ofAll(matchup, Effort.of(new Effort.Exact()));
        assertThat(builds.ranking().builds()).extracting(Build::brief).containsExactly("3/1", "2/2", "1/3");
        assertThat(builds.worths().get(0).gain().value()).isCloseTo(0.1, within(1e-9));
        assertThat(builds.worths().get(1).gain().value()).isCloseTo(0, within(1e-9));
        assertThat(builds.worths()
                        .get(1)
                        .isDumpBeside(StatWorth.tested(builds.worths()).get(0)))
                .isTrue();
    }

    @Test
    void statsThatShareNoPointsAreNotCompared() {
        assertThat(matchup("build:\n    might in 1..2\n    grace in 1..2")
                        .creation()
                        .stats())
                .hasSize(2)
                .noneMatch(Creation.Stat::shared);
    }

    @Test
    void aBuildMayHaveNoStat() {
        BuildMatchup matchup = matchup("build:\n    weapon in weapons");
        assertThat(BuildsReport.of(matchup.scenario(), matchup, Effort.of(new Effort.Exact()))
                        .lead())
                .contains("The best of 2 builds is long sword", "30");
    }

    @Test
    void whatCannotBeTriedIsExplained() {
        assertThatThrownBy(() -> matchup("")).hasMessageContaining("Add a `build:`");
        assertThatThrownBy(() -> matchup("build:\n    might in 1..3\n    require might > 3")
                        .builds())
                .hasMessageContaining("No build is legal");
        assertThatThrownBy(() -> matchup("build:\n    might in 1..200\n    grace in 1..200")
                        .builds())
                .hasMessageContaining("more builds than the limit");
    }
}
