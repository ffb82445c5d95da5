package fulcrum.analysis.solve;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveRulesTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());

    /** The kicker scores if the keeper dives the other way: always to the left, and a third of the time to the right. */
    private static final String PENALTY = """
            game "Penalty"
            character:
                kicks = false
                absent = 0
                aim = "left"
                seen = pool([])
                removed means absent == 1
            conflict:
                for c in everyone:
                    if not c.kicks and roll d2 <= AWAY: c.absent = 1
                secretly:
                    for c in everyone: c.aim = side(c)
                for c in everyone:
                    if c.kicks:
                        c.seen += roll d2
                        if count(c.foes) == 0: win c
                        else if c.aim != first(c.foes).aim and (c.aim == "left" or roll d3 == 1): win c
                        else: win c.foes
            decision side(me):
                option left: return "left"
                option right: return "right"
            strategy default:
                side: right if kicks
            """;

    @TempDir
    Path folder;

    @Test
    void theMixIsShownAndTheTableAgreesWithTheLead() throws IOException {
        Result result = Solve.of(Problem.bothSides(penalty(0)), EXACT);

        // The keeper is indifferent at p = (1 - p) / 3, so the kicker goes left a quarter of the time, and scores as
        // often. Always going right loses nothing to that keeper, and everything to one who knows it.
        assertThat(result.lead()).contains("kicker.score is 25.00%", "kicker gives away 25.00 points");
        assertThat(result.blocks().toString())
                .contains("right (75.00%), left (25.00%)", "left (75.00%), right (25.00%)")
                .contains("To the best reply", "To perfect play", "sees the whole state", "`seen`");
    }

    @Test
    void aCharacterWhoIsNotThereTakesNoPartInTheSecret() throws IOException {
        // The keeper is away half of the time: 1/2 + 1/8.
        assertThat(Solve.of(Problem.bothSides(penalty(1)), EXACT).lead()).contains("kicker.score is 62.50%");
    }

    private Scenario penalty(int facesAway) throws IOException {
        Files.writeString(folder.resolve("penalty.rules"), PENALTY.replace("AWAY", Integer.toString(facesAway)));
        return Scenario.read(Source.file(Files.writeString(folder.resolve("penalty.yaml"), """
                game: penalty.rules
                characters: {kicker: {kicks: true}, keeper: {}}
                conflicts: [{sides: [kicker, keeper]}]
                """)));
    }
}
