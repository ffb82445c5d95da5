package fulcrum.analysis.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.Unit;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchReportTest {
    private static final Effort EFFORT = Effort.of(new Effort.Trials(100_000));

    /** Two d6 are rolled and one is shown. It may be rolled again, and must beat a third. */
    private static final String RULES = """
            game "Show"
            conflict:
                let player = first(everyone)
                let target = roll d6
                let mine = pick(player, roll 2 of d6)
                if then_what(player, mine, target) == "try-again": mine = roll d6
                if mine > target and not boasts(player): win player
                else: lose player
            decision pick(me, dice):
                option show die in dice: return die
            decision then_what(me, mine, target):
                option keep
                option try_again
            decision boasts(me):
                option stay_quiet: return false
                option boast: return true
            strategy default:
                pick: show min
                boasts: boast if chance(50%)
            """;

    private static final String FILE = "game: show.rules\ncharacters: {ann: {%s}}\nconflicts: [{sides: [ann]}]\n";

    @Test
    void pastingTheSearchedStrategyGivesItsFigure(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("show.rules"), RULES);
        Result result = SearchReport.of(Problem.reply(read(folder, FILE.formatted("")), "ann"), EFFORT);
        String yaml = result.blocks().stream()
                .filter(Block.Listing.class::isInstance)
                .map(block -> String.join("\n", ((Block.Listing) block).lines()))
                .findFirst()
                .orElseThrow();
        Scenario pasted = read(folder, FILE.formatted("strategy: searched") + yaml);
        Estimate figure = Measurement.of(pasted, Play.AS_WRITTEN, EFFORT).estimate(pasted.metric("ann.score"));

        assertThat(result.lead()).contains("ann.score is " + Numbers.estimate(figure, Unit.RATE));
        // The target t survives three dice with chance (t/6)^3, and the cubes from 1 to 6 add up to 441.
        assertThat(Examples.exactly(pasted).get("ann.win")).isCloseTo(1 - 441.0 / 1296, within(1e-9));
    }

    private static Scenario read(Path folder, String text) throws IOException {
        return Scenario.read(Source.file(Files.writeString(folder.resolve("show.yaml"), text)));
    }
}
