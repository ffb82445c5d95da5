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
                dataTransfer.items.add(new File(["name,skill,Gold cost\\nimp,1,5\\nogre,2,9\\n"], "Foes.csv"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                """);
        soon(() -> assertThat(screen.yaml()).endsWith("rosters:\n  foes: {file: Foes.csv, labels: [\"Gold cost\"]}\n"));
        screen.shows("#notice", "no field for Gold cost");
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
        assertThat(screen.find("#price [name=in]").getDomProperty("value")).isEqualTo("ann.skill");
        screen.fill("#price [name=vary]", "ann.gear=1" + Keys.ENTER);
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
        assertThat(screen.text("#trace .answer")).doesNotContain("sessions 1");
        screen.fill("#trace [name=where]", "ann.win > 1" + Keys.ENTER);
        screen.shows("#trace .refusal", "raise trials");
    }

    @Test
    void tuningOffersNoChangeThatDoesNothing() throws IOException {
        openGame();
        // Nothing reads the second character's gear.
        screen.click("#tab-tune");
        screen.fill("#tune [name=vary]", "bob.gear=0..2" + Keys.ENTER);
        screen.shows("#tune .answer", "nothing in play reads bob.gear");
        assertThat(screen.all("#tune .cure")).isEmpty();
        assertThat(screen.all("#tune section")).noneMatch(part -> part.getText().contains("bob.gear="));

        // Five faces of ten need one more skill than the four that ann has now.
        screen.fill("#tune label:nth-child(2) input", "ann.skill=0..5" + Keys.ENTER);
        screen.shows("#tune .lead", "ann.skill=4 meets");
        assertThat(screen.all("#tune section")).noneMatch(part -> part.getText().contains("bob.gear="));
        screen.click("#tune .cure");
        soon(() -> assertThat(screen.yaml()).contains("ann: {skill: 4}", "bob: {}"));
    }

    @Test
    void aHeatMapTooWideForItsFiguresHasAColourKey() throws IOException {
        Files.writeString(folder.resolve("g.rules"), RULES.replace("0..5", "0..20"));
        open("game: g.rules\ntrials: 150000\ncharacters: {ann: {}, bob: {}}\nconflicts: [{sides: [ann, bob]}]\n");
        String key = """
                const chart = echarts.getInstanceByDom(document.querySelector("#sweep [_echarts_instance_]"));
                const [{ show, text }] = chart.getOption().visualMap;
                return show ? text.join(" to ") : "none";
                """;
        screen.click("#tab-sweep");
        screen.fill("#sweep label:nth-child(2) input", "bob.skill=0,9");
        // Equals win on two faces of ten; a lead of eight wins on all, and a lag of two on none.
        screen.fill("#sweep [name=vary]", "ann.skill=0..15" + Keys.ENTER);
        soon(() -> assertThat(screen.browser().executeScript(key)).isEqualTo("100% to 0%"));
        screen.fill("#sweep [name=vary]", "ann.skill=0..3" + Keys.ENTER);
        soon(() -> assertThat(screen.browser().executeScript(key)).isEqualTo("none"));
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
