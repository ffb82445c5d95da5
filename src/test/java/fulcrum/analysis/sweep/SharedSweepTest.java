package fulcrum.analysis.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Grid;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedSweepTest {
    private static final String RULES = """
            character:
                skills:
                    any = 0
                reach = 2 * skills.climb
            conflict:
                let me = first(everyone)
                if roll d20 <= me.reach + (1 if effort(me) == "push" else 0): win me
                else: lose me
            decision effort(me):
                option rest
                option push
            """;

    private static final String SCENARIO = """
            game: climb.rules
            params: {keen: 0}
            characters: {ann: {skills: {climb: 1}, strategy: mine}}
            strategies: {mine: {effort: [push if keen > 1]}}
            conflicts: [{sides: [ann]}]
            """;

    @Test
    void aNameInAGroupAndAParamVaryWithinOneProgram(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("climb.rules"), RULES);
        Scenario scenario = Scenario.read(Source.file(Files.writeString(folder.resolve("climb.yaml"), SCENARIO)));
        Grid grid = Grid.of(scenario, "ann.climb=0..7", "params.keen=0..3");
        Measured wins = scenario.metric("ann.win");

        Map<Grid.Point, Estimate> cells = Sweep.of(scenario, grid, List.of(wins), Effort.of(new Effort.Trials(40_000)))
                .estimates(wins);

        assertThat(grid.sharing(scenario.game())).hasSize(1);
        for (int climb = 0; climb < 8; climb++) {
            for (int keen = 0; keen < 4; keen++) {
                // Four standard errors.
                assertThat(cells.get(new Grid.Point(List.of(climb, keen))).value())
                        .isCloseTo((2 * climb + (keen > 1 ? 1 : 0)) / 20.0, within(0.01));
            }
        }
    }
}
