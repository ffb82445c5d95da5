package fulcrum.web;

import static fulcrum.web.Screen.soon;
import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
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
    void aRulesFileThatIsNotEditedHereFollowsTheDisk() throws IOException {
        openGame();
        Files.writeString(folder.resolve("g.rules"), RULES.replace("lead.skill", "lead.skil"));
        screen.typeAtEndOf(1, " ");
        screen.shows("#mistakes", "g.rules, line 13", "skil");
        screen.click("#mistakes button");
        soon(() -> assertThat(screen.yaml()).contains("lead.skil +"));
    }

    @Test
    void anEditedRuleIsPlayedAgainstThePinAndSavedOnlyWhenAsked() throws IOException {
        openGame();
        screen.click("#pin");
        screen.shows("#score-metric", "against 66.");
        screen.click("[data-file='g.rules']");
        screen.retype("settings:\n", "settings:\n    aid = 1 in 0..3\n");
        screen.retype("roll d6 +", "roll d6 + aid +");
        // Five faces of six, against the old rules' four.
        screen.shows("#score-value", "83.");
        screen.shows("#score-metric", "against 66.");
        screen.says("#save-state", "Not saved");
        screen.shows("#run .command", "compare", "roll d6 + aid +");
        assertThat(folder.resolve("g.rules")).hasContent(RULES);

        soon(() -> screen.slideUp("rules.aid"));
        screen.shows("#score-value", "100");
        screen.click("#save");
        screen.says("#save-state", "Saved");
        assertThat(folder.resolve("g.rules")).content().contains("roll d6 + aid +");
        assertThat(file).content().contains("aid: 2");
        screen.shows("#run .command", "compare", "aid: 2");
        screen.shows("#score-metric", "against 66.");
    }

    @Test
    void rulesThatChangedOnDiskAreNotOverwritten() throws IOException {
        openGame();
        screen.click("[data-file='g.rules']");
        screen.typeAtEndOf(1, " # mine");
        Files.writeString(folder.resolve("g.rules"), RULES + "# theirs\n");
        screen.click("#save");
        screen.shows("#save-reason", "g.rules has changed on disk");
        screen.says("#save-state", "Not saved");
        screen.click("#save-as [value=save]");
        screen.says("#save-state", "Saved");
        assertThat(folder.resolve("g.rules")).content().contains("# theirs").doesNotContain("# mine");
        assertThat(folder.resolve("g-2.rules")).content().contains("# mine");
        assertThat(file).content().startsWith("game: g-2.rules\n");
    }

    @Test
    void aMistakeIsMarkedAndANameIsCompletedAndExplained() throws IOException {
        openGame();
        screen.click("[data-file='g.rules']");
        screen.typeAtEndOf(12, "\nlet goal = tar");
        screen.shows("#mistakes", "g.rules, line 13", "tar");
        soon(() -> assertThat(screen.all("#editor .mistaken")).isNotEmpty());
        screen.shows(".ace_autocomplete", "setting");
        screen.press(Keys.TAB);
        soon(() -> assertThat(screen.yaml()).contains("\n    let goal = target\n"));
        screen.says("#mistakes", "");
        screen.hover(2, 7);
        screen.shows("#meaning", "target = 4", "what the die must reach");
    }

    @Test
    void theGuideSaysHowToWinAndCompletionShowsAWordInUse() throws IOException {
        openGame();
        screen.click("[data-file='g.rules']");
        screen.click("#show-guide");
        screen.shows("#guide", "Roll a pool of dice", "subsets(pool)");
        screen.press("most points");
        screen.shows("#guide", "win best");
        assertThat(screen.text("#guide")).doesNotContain("pool");
        screen.typeAtEndOf(12, "\nlet best = high");
        screen.shows(".ace_autocomplete", "(pool, n)");
    }

    @Test
    void aMistakeInPlayLeadsToItsLine() throws IOException {
        openGame();
        screen.click("[data-file='g.rules']");
        screen.retype("roll d6 +", "6 / (roll d6 - 1) +");
        screen.click("#file-name");
        screen.says("#run .refusal button", "g.rules, line 13");
        assertThat(screen.text("#run .refusal")).doesNotContain(folder.toString());
        screen.click("#run .refusal button");
        soon(() -> assertThat(screen.yaml()).contains("6 / (roll"));
    }

    @Test
    void theGalleryHasHouseRulesAndRosters() {
        screen.click("#home");
        screen.click("[data-open='house-rules/armour.yaml']");
        screen.shows("#score-metric", "marshal.score");
        assertThat(screen.yaml()).contains("extends \"oneshot\"");
        screen.click("#home");
        screen.click("[data-open='rosters/bestiary.yaml']");
        screen.shows("#score-metric", "hero.score");
        screen.shows("#notice", "bestiary.csv");
        assertThat(folder.resolve("weapons.csv")).hasSameTextualContentAs(Path.of("scenarios/rosters/weapons.csv"));
    }

    @Test
    void theMarginCountsAndAStepLeadsToItsLine() throws IOException {
        openGame();
        screen.click("#tab-trace");
        screen.click("#trace .place");
        soon(() -> assertThat(screen.yaml()).isEqualTo(RULES));
        screen.retype(">= target", ">= 0");
        screen.shows("#margin-key", "8,192 trials");
        soon(() -> assertThat(screen.text("#editor .ace_gutter")).containsPattern("1×\\s+13\\s+never\\s+14"));
    }

    @Test
    void aShippedRuleIsCopiedIntoAHouseRule() throws IOException {
        screen.click("[data-file='fulcrum:balance-of-power.rules']");
        List<String> shipped = Games.shipped("balance-of-power").text().lines().toList();
        String opening = shipped.stream()
                .filter(line -> line.startsWith("rule "))
                .findFirst()
                .orElseThrow();
        screen.typeAtEndOf(shipped.indexOf(opening) + 1, "ignored");
        screen.says("#save-state", "Saved");
        screen.click("#house-rule");
        soon(() -> assertThat(screen.yaml()).startsWith("game \"").contains("extends \"balance-of-power\"\n", opening));
        soon(() ->
                assertThat(screen.find("#game").getDomProperty("textContent")).endsWith("with house rules"));
        screen.click("#save");
        screen.click("#save-as [value=save]");
        screen.says("#save-state", "Saved");
        assertThat(Scenario.read(Source.file(file)).rulesFile().orElseThrow().text())
                .contains(opening);
    }

    @Test
    void aNewGameIsSavedAsTwoFilesAndZipped() throws IOException {
        screen.click("#home");
        screen.shows("#start", Duel.NAME, "Pig", "fury");
        screen.click("#new-game");
        screen.shows("#score-metric", "hero.score");
        screen.retype("target = 11", "target = 12");
        screen.click("#zip");
        soon(() -> {
            try (ZipFile zip = new ZipFile(downloads.resolve("my-game.zip").toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("my-game.yaml", "my-game.rules");
                assertThat(zip.getInputStream(zip.getEntry("my-game.rules")))
                        .asString(StandardCharsets.UTF_8)
                        .contains("target = 12");
            }
        });
        screen.click("#save");
        screen.shows("#save-reason", "the rules");
        screen.fill("#save-name", "brawl" + Keys.ENTER);
        screen.shows("#save-reason", "Your copy");
        screen.fill("#save-name", "inn" + Keys.ENTER);
        screen.says("#save-state", "Saved");
        assertThat(folder.resolve("brawl.rules")).content().contains("target = 12");
        assertThat(folder.resolve("inn.yaml")).content().contains("game: brawl.rules\n");
    }
}
