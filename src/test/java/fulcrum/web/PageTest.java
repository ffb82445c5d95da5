package fulcrum.web;

import static fulcrum.web.Screen.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What the page is for: controls, the editor, the tabs and saving. */
class PageTest extends BrowserTest {
    @Test
    void aSliderGivesTheCommandLinesNumberAndItsDifferenceFromTheBaseline() {
        String before = screen.text("#score-value");
        screen.click("#pin");
        screen.slideUp(Duel.PHYSICAL);

        String command = "fulcrum run " + file + " --set brogan.attributes.physical=5";
        screen.shows("#run .command", "fulcrum compare " + file + " --with brogan.attributes.physical=5");
        screen.shows("#run .method", "150,000 trials");
        assertThat(Duel.output(command).replaceAll("\\s+", " "))
                .contains(screen.text("#run .lead"))
                .contains("a score of " + screen.text("#score-value"));
        assertThat(screen.text("#score-value")).isNotEqualTo(before);
        assertThat(screen.text("#score-metric")).contains(before);
        assertThat(screen.text("#score-difference")).matches("\\+\\d+\\.\\d ± 0\\.\\d points");
        screen.shows(".control.changed", "was 4");

        screen.click(".control.changed .undo");
        soon(() -> assertThat(screen.yaml()).isEqualTo(Duel.TEXT));
        screen.shows("#run .answer", "no measurable difference");
    }

    @Test
    void aMistakeIsShownAtItsLineUntilItIsPutRight() {
        screen.typeAtEndOf(9, "x");
        screen.shows("#mistakes", "duel.yaml, line 9", "1x is not a number");
        soon(() -> assertThat(screen.text(".ace_gutter-cell.ace_error")).isEqualTo("9"));
        assertThat(screen.find("[type=range]").isEnabled()).isFalse();

        screen.press(Keys.BACK_SPACE, Keys.BACK_SPACE, "2");
        screen.shows("#run .command", "--set brogan.convictions=2");
        soon(() -> assertThat(screen.text("#mistakes")).isEmpty());
    }

    @Test
    void savingKeepsTheCommentsAndNeverOverwritesAChangeOnDisk() throws IOException {
        screen.slideUp(Duel.PHYSICAL);
        screen.shows("#save-state", "Not saved");
        screen.click("#save");
        screen.shows("#save-state", "Saved");
        assertThat(file).hasContent(Duel.TEXT.replace("physical: 4", "physical: 5"));

        Files.writeString(file, Duel.TEXT + "# From another editor.\n");
        screen.slideUp(Duel.PHYSICAL);
        screen.click("#save");
        screen.shows("#save-reason", "changed on disk");
        screen.fill("#save-name", "mine" + Keys.ENTER);
        screen.shows("#file-name", "mine.yaml");
        assertThat(file).hasContent(Duel.TEXT + "# From another editor.\n");
        assertThat(folder.resolve("mine.yaml")).hasContent(Duel.TEXT.replace("physical: 4", "physical: 6"));
    }

    @Test
    void markupInATitleOrANameStaysText() throws IOException {
        String title = "<script>document.body.remove()</script>";
        String name = "<img src=x>";
        Files.writeString(file, Duel.TEXT.replace("A duel", title).replace("brogan", name));
        screen.open(workbench);

        assertThat(screen.text("h1")).isEqualTo(title);
        screen.shows("#run .lead", name + " wins");
        screen.browser().executeScript("arguments[0].scrollIntoView()", screen.find("#run figure"));
        soon(() -> {
            new Actions(screen.browser())
                    .moveToElement(screen.find("#run canvas"))
                    .moveByOffset(1, 0)
                    .perform();
            assertThat(screen.text(".tip")).contains(name);
        });
        screen.click("#tab-trace");
        screen.shows("#trace .story", name);
        assertThat(screen.all("body script, img[src=x]")).isEmpty();
    }

    @Test
    void oneClickSweepsOrTunesAControl() {
        String row = screen.control("characters.knight.convictions");
        screen.click(row + " .sweep");
        screen.shows("#sweep figcaption", "brogan.score by knight.convictions");
        soon(() -> assertThat(screen.all("#sweep canvas")).isNotEmpty());

        screen.click(row + " .tune");
        screen.shows("#tune .command", "--target brogan.score=50%");
        screen.fill("#tune [name=target]", "brogan.score<=10%" + Keys.ENTER);
        screen.shows("#tune .lead", "meets the target");
        screen.click("#tune .cure");
        soon(() -> assertThat(screen.yaml()).contains("knight: {attributes: {physical: 5}, convictions: "));
    }

    @Test
    void theTabsWorkByKeyboardAndTheDiceTabGivesOdds() {
        screen.find("#tab-run").sendKeys(Keys.END, Keys.TAB, Keys.TAB);
        screen.press("2d6", Keys.ENTER);
        // Each die averages 3.5.
        screen.shows("#odds .lead", "2d6 averages 7.00");
    }

    @Test
    void theScenarioAndTheFiguresDownload() {
        screen.slideUp("rules.cost.die");
        screen.shows("#run .command", "cost.die=2");
        screen.shows("#run .method", "150,000 trials");
        screen.shows("#save-state", "Not saved");
        screen.click("#download");
        soon(() -> assertThat(downloads.resolve(Duel.NAME))
                .hasContent(Duel.TEXT.replace("150000\n", "150000\n\nrules:\n  cost: {die: 2}\n")));

        screen.click("#run [href$='result.csv']");
        soon(() -> assertThat(downloads.resolve("a-duel.csv"))
                .content()
                .startsWith("subject,metric,value,low,high\nbrogan,win,0."));
    }
}
