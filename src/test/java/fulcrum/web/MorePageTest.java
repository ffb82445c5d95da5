package fulcrum.web;

import static fulcrum.web.Screen.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Sheets, the questions under More, and the menu of endings. */
class MorePageTest extends BrowserTest {
    /** The first wins with (skill + 2 * gear - the other's skill) faces of ten, and five more if they aim. */
    private static final String RULES = """
            character:
                skill = 1 in 0..5
                gear = 0 in 0..2
            conflict:
                let a = first(everyone)
                let b = last(everyone)
                if roll d10 <= a.skill + 2 * a.gear - b.skill + stance(a): win a
                else: win b
            decision stance(me):
                option rush: return 2
                option aim: return 5
            """;

    private void openGame() throws IOException {
        Files.writeString(folder.resolve("g.rules"), RULES);
        open(
                "game: g.rules\ntrials: 150000\ncharacters:\n  ann: {skill: 3}\n  bob: {}\nconflicts:\n  - sides: [ann, bob]\n");
    }

    @Test
    void aDroppedSheetIsARosterForTheMatrix() throws IOException {
        openGame();
        screen.browser().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(["name,skill\\nimp,1\\nogre,2\\n"], "Foes.csv"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """);
        soon(() -> assertThat(screen.yaml()).endsWith("rosters:\n  foes: Foes.csv\n"));
        assertThat(folder.resolve("Foes.csv")).content().contains("ogre,2");
        screen.click("#more [value=matrix]");
        soon(() -> assertThat(screen.find("#matrix [name=rows]").getDomProperty("value"))
                .isEqualTo("foes"));
        screen.click("#matrix .primary");
        screen.shows("#matrix", "Against a field of 2", "ogre", "imp");
    }

    @Test
    void gearIsPricedAndStrongPlayIsFound() throws IOException {
        openGame();
        screen.click("#more [value=price]");
        screen.fill("#price [name=vary]", "ann.gear=1");
        screen.fill("#price [name=in]", "ann.skill" + Keys.ENTER);
        soon(() -> assertThat(screen.text("#price .lead")).containsPattern("\\b(2|2\\.0\\d*|1\\.9\\d*)\\b"));
        screen.click("#more [value=solve]");
        screen.click("#solve .primary");
        screen.shows("#solve .lead", "70");
    }

    @Test
    void anEndingIsChosenFromAMenuAndAdviceNamesNoOption() throws IOException {
        openGame();
        screen.click("#tab-trace");
        screen.click("#endings [value='ann.loss > 0']");
        screen.shows("#trace .answer", "ends with ann.loss > 0", "ann lost. bob won.");
        screen.fill("#trace [name=where]", "ann.win > 1" + Keys.ENTER);
        screen.shows("#trace .refusal", "raise trials");
    }

    @Test
    void withAPinTheCommandCompares() throws IOException {
        openGame();
        screen.slideUp("characters.ann.skill");
        screen.shows("#run .command", "--set ann.skill=4");
        screen.click("#pin");
        screen.shows("#score-metric", "pinned");
        screen.slideUp("characters.ann.skill");
        screen.shows("#run .command", "compare", "--set ann.skill=4 --with ann.skill=5");
        // Five faces of ten, then six.
        assertThat(Duel.output(screen.text("#run .command")))
                .containsPattern("(49|50)\\.\\d+%")
                .containsPattern("(59|60)\\.\\d+%");
    }
}
