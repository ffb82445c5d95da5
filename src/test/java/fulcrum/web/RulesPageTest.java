package fulcrum.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** The page, for a designer's own game. */
class RulesPageTest extends BrowserTest {
    private static final String RULES = """
            settings:
                target = 4 in 1..6      # what the die must reach
            table armoury:
                reach = 0 in 0..3
                | name | reach |
                | club | 0 |
                | pike | 1 |
            character:
                skill = 0 in 0..3
                tool = "club" in armoury
            conflict:
                let lead = first(everyone)
                if roll d6 + lead.skill + lead.tool.reach >= target: win lead
                else: lose lead
            """;

    private void openGame() throws IOException {
        Files.writeString(folder.resolve("g.rules"), RULES);
        open(
                "game: g.rules\ntrials: 150000\ncharacters:\n  ann: {skill: 1}\n  bob: {}\nconflicts:\n  - sides: [ann, bob]\n");
    }

    @Test
    void itsFieldsAreControlsAndItsStoryNamesPlaces() throws IOException {
        openGame();
        assertThat(screen.all(screen.control("characters.ann.tool") + " option"))
                .extracting(WebElement::getText)
                .contains("club", "pike");
        screen.slideUp("characters.ann.skill");
        screen.shows("#run .command", "--set ann.skill=2");
        // Five faces of six.
        screen.shows("#score-value", "83.");
        screen.click("#tab-trace");
        screen.shows("#trace", "d6 shows", "g.rules:13");
    }

    @Test
    void aPinnedBaselineFindsTheRulesFileToo() throws IOException {
        openGame();
        // Four faces of six, then five.
        screen.shows("#run .method", "150,000 trials");
        screen.shows("#score-value", "66.");
        screen.click("#pin");
        screen.slideUp("characters.ann.skill");
        screen.shows("#score-value", "83.");
        screen.shows("#score-metric", "against 66.");
    }

    @Test
    void aMistakeInTheRulesNamesThatFile() throws IOException {
        openGame();
        Files.writeString(folder.resolve("g.rules"), RULES.replace("lead.skill", "lead.skil"));
        screen.typeAtEndOf(1, " ");
        screen.shows("#mistakes", "g.rules", "skil");
    }
}
