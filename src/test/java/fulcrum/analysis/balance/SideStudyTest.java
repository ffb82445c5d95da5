package fulcrum.analysis.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.ResultTable;
import fulcrum.scenario.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class SideStudyTest {
    private static List<Block> blocks(String study) {
        Scenario scenario = Scenario.read(Source.text("s.rules", "settings:\n    top = 3\nconflict: end\n" + study));
        return SideStudy.of(scenario.game().studies(scenario).get(0), Progress.IGNORED);
    }

    private static List<List<Cell>> rows(String study) {
        List<Block> blocks = blocks(study);
        assertThat(blocks.get(0)).isInstanceOf(Chart.class);
        return ((ResultTable) blocks.get(blocks.size() - 1)).rows();
    }

    private static void assertNumber(Cell cell, double expected) {
        assertThat(((Cell.Plain) cell).value()).isCloseTo(expected, within(1e-12));
    }

    @Test
    void aConditionWithNoAxisIsOneChance() {
        // Six of 36.
        assertNumber(rows("study \"Seven\": roll 2d6 == 7").get(0).get(0), 1.0 / 6);
    }

    @Test
    void aNumberGetsItsMeanAndMedianForEachValueOfAnAxis() {
        List<List<Cell>> rows = rows("study \"Hits\" for n in 1..top: count(d in roll n of d6 where d >= 5)");
        assertThat(rows).hasSize(3);
        assertNumber(rows.get(2).get(1), 1);
        // No hit has 8 of 27, and one has 12 more.
        assertThat(rows.get(2).get(4)).isEqualTo(Cell.count(1));
    }

    @Test
    void aSecondAxisMayDependOnTheFirst() {
        List<List<Cell>> rows = rows("study \"Reach\" for die in [d2, d4], n in 1..max(die): roll die >= n");
        assertThat(rows.get(0).get(4)).isEqualTo(Cell.BLANK);
        assertNumber(rows.get(0).get(2), 0.5);
        assertNumber(rows.get(1).get(2), 0.75);
    }

    @Test
    void wordsAndFractionsAreOutcomesToo() {
        assertNumber(
                rows("study \"W\": \"hit\" if roll d4 == 1 else \"miss\"")
                        .get(0)
                        .get(1),
                0.75);
        assertNumber(rows("study \"F\": roll d6 / 2").get(0).get(0), 1.75);
    }

    @Test
    void anAxisCannotBeRolled() {
        assertThatThrownBy(() -> blocks("study \"R\" for n in 1..roll d4: n")).hasMessageContaining("depend on a roll");
    }
}
