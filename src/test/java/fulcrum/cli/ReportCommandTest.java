package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    /** Two d3 tie one time in three. Whoever is listed first wins a tie if they may, and so two times in three. */
    private static final String RULES = """
            game "Roll-off"
            settings:
                first_wins_ties = false
            character:
                bonus = 0
            conflict:
                let lead = roll d3 + sides[1].leader.bonus - roll d3 - sides[2].leader.bonus
                if lead > 0 or (lead == 0 and first_wins_ties): win sides[1]
                if lead < 0: win sides[2]
            """;

    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("roll-off.rules"), RULES);
        scenario = Files.writeString(folder.resolve("duel.yaml"), """
                game: roll-off.rules
                characters: {ann: {bonus: 0}, bob: {}, cy: {}}
                conflicts: [{sides: [[ann, cy], bob]}]
                """);
    }

    @Test
    void equalsWhoCanBothWinAreAnEvenMatch() throws IOException {
        Files.writeString(
                folder.resolve("roll-off.rules"),
                RULES.replace("lead > 0 or", "lead >= 0 or").replace("lead < 0", "lead <= 0"));

        // Each wins alone one time in three, and with the other one time in three.
        assertThat(flat(report(scenario)))
                .containsPattern("An even match for ann and cy: 66\\.\\d% won.* The other side wins 66\\.\\d%")
                .doesNotContain("has an edge");
    }

    @Test
    void aCureThatBringsAnotherFlawSaysSoOnOnePageAndOneScreen() throws IOException {
        String screen = report(scenario);

        assertThat(screen.lines()).hasSizeLessThan(40);
        assertThat(flat(screen))
                .contains("An even match for ann and cy")
                .containsPattern("Cure: set first.wins.ties=true.* But it brings or worsens an edge for going first");
        String shown = page().replaceAll("(?s)<style>.*</style>|</summary>.*?</details>|<[^>]*>", " ");
        assertThat(shown.strip().split("\\s+")).hasSizeBetween(50, 700);
    }

    @Test
    void theCommandUnderAFindingGivesItsFigureAgain() throws IOException {
        Matcher sentence = Pattern.compile("Equal sides often[^%]*%").matcher(flat(report(scenario)));
        Matcher command = Pattern.compile("fulcrum report \\S+ (--only[^\n<]*)").matcher(page());
        assertThat(sentence.find() && command.find()).isTrue();

        List<Object> words = new ArrayList<>(List.of("report", scenario, "--out", folder.resolve("again")));
        words.addAll(List.of(command.group(1).split(" ")));
        assertThat(flat(Call.of(words.toArray()).out())).contains(sentence.group());
    }

    @Test
    void againstSaysWhatAChangeCuredAndCaused() {
        assertThat(flat(report(scenario, "--set", "first-wins-ties=true", "--against", scenario)))
                .contains("cures 1 finding and causes 1", "Cured: frequent ties", "Caused: an edge for going first");
    }

    @Test
    void aLopsidedScenarioGetsTheChangeThatEvensIt() {
        assertThat(flat(report(scenario, "--set", "ann.bonus=2", "--only", "lopsided")))
                .contains("Lopsided in favour of ann and cy")
                .containsPattern("To even it, set \\S*(ann.bonus=0|bob.bonus=2)");
    }

    @Test
    void aGameForOneIsNotPlayedAgainstACopy() throws IOException {
        Files.writeString(
                folder.resolve("alone.rules"), "game \"Alone\"\nconflict:\n    if roll d6 > 1: lose everyone\n");
        Path alone = Files.writeString(
                folder.resolve("alone.yaml"),
                "game: alone.rules\ncharacters: {ann: {}}\nconflicts: [{sides: [ann]}]\n");

        assertThat(flat(report(alone))).contains("For ann: 16.", "finds no flaw.");
    }

    private String report(Object... more) {
        List<Object> words = new ArrayList<>(List.of("report", "--budget", "4", "--out", folder.resolve("out")));
        words.addAll(List.of(more));
        return Call.of(words.toArray()).out();
    }

    private String page() throws IOException {
        return Files.readString(folder.resolve("out/index.html"));
    }

    private static String flat(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
