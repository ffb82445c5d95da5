package fulcrum.web;

import static fulcrum.web.Screen.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The page loses no edit, and says truly what is saved and what has changed. */
class EditingPageTest extends BrowserTest {
    private static final String STRONGER = Duel.TEXT.replace("physical: 4", "physical: 5");
    private static final String SAVE = Keys.chord(Keys.CONTROL, "s");

    @Test
    void aNumberThatIsStillInItsBoxIsSavedAndDownloaded() {
        String box = screen.box(Duel.PHYSICAL);
        screen.fill(box, "12");
        screen.says("#save-state", "Not saved");
        screen.find(box).sendKeys(SAVE);
        screen.says("#save-state", "Saved");
        assertThat(file).hasContent(Duel.TEXT.replace("physical: 4", "physical: 12"));

        screen.fill(box, "5");
        screen.click("#download");
        soon(() -> assertThat(downloads.resolve(Duel.NAME)).hasContent(STRONGER));
    }

    @Test
    void aMoveMadeWhileTheServerIsDownIsUnsavedUntilItCanBeSaved() {
        workbench.close();
        screen.slideUp(Duel.PHYSICAL);
        screen.shows("#mistakes", "not running");
        screen.says("#save-state", "Not saved");
        screen.click("#save");
        screen.shows("#notice", "Nothing was saved");
        screen.click("#download");
        screen.shows("#problems", Duel.PHYSICAL, "left out");
        screen.click("#cancel");

        startAgain();
        soon(() -> assertThat(screen.yaml()).isEqualTo(STRONGER));
        screen.shows("#run .command", "physical=5");
        screen.click("#save");
        screen.says("#save-state", "Saved");
        assertThat(file).hasContent(STRONGER);
    }

    @Test
    void aPageOutlivesARestartOnceTheNewAddressIsOpenedInAnotherTab() {
        workbench.close();
        startAgainUnvisited();
        screen.slideUp(Duel.PHYSICAL);
        screen.shows("#mistakes", "with its token");

        String first = screen.browser().getWindowHandle();
        screen.browser().switchTo().newWindow(WindowType.TAB);
        screen.open(workbench);
        assertThat(screen.browser().getCurrentUrl()).doesNotContain("token");
        screen.browser().close();
        screen.browser().switchTo().window(first);
        soon(() -> assertThat(screen.yaml()).isEqualTo(STRONGER));
    }

    @Test
    void aValueThatCannotBeWrittenHoldsUpNoOtherAndIsNeverCalledSaved() {
        screen.fill(screen.box("rules.ladder"), "[d4, d6" + Keys.ENTER);
        screen.slideUp(Duel.PHYSICAL);
        soon(() -> assertThat(screen.yaml()).isEqualTo(STRONGER));
        screen.shows("#mistakes", "rules.ladder", "not in the YAML");

        screen.click("#save");
        screen.shows("#problems", "rules.ladder", "left out");
        screen.click("#anyway");
        soon(() -> assertThat(file).hasContent(STRONGER));
        screen.says("#save-state", "Not saved");

        screen.click("#mistakes .discard");
        screen.says("#save-state", "Saved");
    }

    @Test
    void anEmptiedBoxLeavesItsValueOutOrSaysThatItCannot() {
        String convictions = screen.box("characters.brogan.convictions");
        screen.fill(convictions, "" + Keys.BACK_SPACE + Keys.ENTER);
        soon(() -> assertThat(screen.yaml()).isEqualTo(Duel.TEXT.replace("    convictions: 1\n", "")));
        screen.shows("#run .command", "brogan.convictions=0");
        assertThat(screen.find(convictions).getDomProperty("value")).isEqualTo("0");

        screen.fill(screen.box(Duel.PHYSICAL), "" + Keys.BACK_SPACE + Keys.ENTER);
        screen.shows("#mistakes", Duel.PHYSICAL, "needs a value");
        screen.shows("#run .method", "out of date");
    }

    @Test
    void typingBeforeAMoveIsAnsweredKeepsBoth() {
        screen.holdReplies();
        screen.slideUp(Duel.PHYSICAL);
        screen.typeAtEndOf(3, "!");
        screen.releaseReplies();
        soon(() -> assertThat(screen.yaml()).isEqualTo(STRONGER.replace("A duel", "A duel!")));
    }

    @Test
    void aValueTypedAfterItsControlWasMovedWins() {
        screen.holdReplies();
        screen.slideUp("characters.brogan.convictions");
        screen.slideUp(Duel.PHYSICAL);
        screen.typeAtEndOf(9, "0");
        screen.releaseReplies();
        soon(() -> assertThat(screen.yaml()).isEqualTo(STRONGER.replace("convictions: 1", "convictions: 10")));
    }

    @Test
    void changedListsWhatHasNoControl() throws IOException {
        open(Duel.TEXT + """
                  - {attribute: physical, sides: [knight, brogan]}
                strategies:
                  careful:
                    spend:
                      - buy max if dice == 0 and power > 1
                """);
        screen.click("#pages label:last-child");
        screen.says("#no-controls", "Nothing differs from the saved file.");
        screen.typeAtEndOf(1, "!");
        screen.says("#no-controls", "The text differs from the saved file, but no value does.");

        screen.typeAtEndOf(18, "0");
        screen.retype("  - {attribute: physical, sides: [knight, brogan]}\n", "");
        screen.shows("#differences", "strategies.careful edited", "conflicts.2 removed");
        screen.says("#change-count", "2");
        screen.says("#no-controls", "");
    }

    @Test
    void putBackTakesOneClickAfterTyping() {
        screen.slideUp("rules.cost.die");
        screen.slideUp(Duel.PHYSICAL);
        soon(() -> assertThat(screen.yaml()).contains("physical: 5, mental"));
        screen.typeAtEndOf(1, "!");
        screen.slideUp(Duel.PHYSICAL);

        screen.click(screen.control(Duel.PHYSICAL) + " .undo");
        screen.click(screen.control("rules.cost.die") + " .undo");
        soon(() -> assertThat(screen.yaml()).isEqualTo(Duel.TEXT.replace("survive.", "survive.!")));
    }

    @Test
    void aListOverSeveralLinesKeepsItsComments() throws IOException {
        String ladder = """
                rules:
                  ladder: [
                    d4,  # low
                    d6,  # usual
                    d8   # high
                  ]
                """;
        open(Duel.TEXT + ladder);
        screen.fill(screen.box("rules.ladder"), "d6, d8, d10" + Keys.ENTER);
        soon(() -> assertThat(screen.yaml()).isEqualTo(Duel.TEXT + """
                rules:
                  ladder: [
                    # low
                    d6,  # usual
                    d8,   # high
                    d10
                  ]
                """));
    }

    @Test
    void saveAsksBeforeItWritesAMistake() {
        screen.fill(screen.box("rules.cost.die"), "abc" + SAVE);
        screen.shows("#problems", "abc is not a number");
        screen.click("#cancel");
        screen.says("#save-state", "Not saved");
        assertThat(file).hasContent(Duel.TEXT);

        screen.click("#save");
        screen.click("#anyway");
        screen.says("#save-state", "Saved");
        assertThat(file).content().contains("cost: {die: abc}");
    }

    @Test
    void aReloadComesBackToTheOpenFile() throws IOException {
        String name = "a & b#1.yaml";
        Files.writeString(folder.resolve(name), Duel.TEXT.replace("A duel", "Another"));
        screen.open(workbench);
        screen.click("#library [value='/" + name + "']");
        screen.says("h1", "Another");
        screen.browser().navigate().refresh();
        screen.says("h1", "Another");

        Files.delete(folder.resolve(name));
        screen.browser().navigate().refresh();
        screen.shows("#notice", name + " could not be opened");
        screen.says("h1", "A duel");
    }
}
