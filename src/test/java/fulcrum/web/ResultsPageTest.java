package fulcrum.web;

import static fulcrum.web.Screen.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.result.ShellLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.openqa.selenium.Keys;

/** A result says what it is, can always be asked for again, and can be taken away. */
class ResultsPageTest extends BrowserTest {
    private static final String CALLED_AS = "fulcrum.command";
    private static final String NO_DIFFERENCE = "[+−-]?0\\.\\d+ ± 0\\.\\d+ points";

    @AfterEach
    void forgetTheLauncher() {
        System.clearProperty(CALLED_AS);
    }

    @Test
    void aPinComparesACharacterOnlyWithTheSameCharacter() {
        String before = screen.text("#score-value");
        screen.click("#pin");
        screen.shows("#score-metric", "pinned");
        // In this duel it makes no difference who is named first.
        screen.retype("[brogan, knight]", "[knight, brogan]");
        screen.shows("#run .lead", "knight wins");
        screen.shows("#run .method", "150,000 trials");
        assertThat(screen.text("#score-difference")).matches(NO_DIFFERENCE);
        assertThat(screen.text("#score-metric")).isEqualTo("brogan.score, against " + before + " pinned");

        screen.retype("brogan", "mira");
        screen.shows("#run .answer", "mira");
        screen.shows("#score-metric", "knight.score, against");
        assertThat(screen.all("#run section")).noneMatch(part -> part.getText().contains("brogan"));

        screen.retype("knight", "squire");
        screen.shows("#run .answer", "nothing to compare");
        screen.says("#score-difference", "");
    }

    @Test
    void aPinStaysWhenAnIncludedFileChanges() throws IOException {
        Path cast = Files.writeString(folder.resolve("cast.yaml"), Duel.TEXT);
        open("include: cast.yaml\ntitle: Included\n");
        String before = screen.text("#score-value");
        screen.click("#pin");
        screen.shows("#score-metric", "pinned");

        Files.writeString(cast, Duel.TEXT.replace("physical: 4", "physical: 9"));
        screen.typeAtEndOf(2, "!");
        screen.shows("#run .command", "Included!");
        screen.shows("#run .method", "150,000 trials");
        assertThat(screen.text("#score-metric")).contains(before + " pinned");
        assertThat(screen.text("#score-difference")).matches("\\+\\d\\d\\.\\d.*");
    }

    @Test
    void aReportCanBeRunAgainAfterATypoAndAfterStop() {
        screen.typeAtEndOf(9, "x");
        screen.shows("#mistakes", "1x");
        screen.click("#tab-report");
        soon(() ->
                assertThat(screen.find("#report").getDomAttribute("aria-busy")).isEqualTo("false"));
        // Mended, and made long enough that it is still running when it is stopped.
        screen.retype(screen.yaml(), Duel.TEXT.replace("trials: 150000", "trials: 100M\nsessions: 20"));
        screen.says("#mistakes", "");
        assertThat(screen.text("#report")).doesNotContain("1x");

        screen.click("#report .again");
        soon(() -> assertThat(screen.find("#report progress").getDomProperty("value"))
                .isNotEqualTo("0"));
        screen.click("#report .stop");
        screen.shows("#report .method", "Stopped early", "incomplete");
        screen.click("#report .again");
        screen.shows("#report .stop", "Stop");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCommandForAShippedScenarioRunsEveryTime() throws Exception {
        installLauncher();
        screen.click("#library [value='balance-of-power/duel.yaml']");
        screen.shows("#run .command", "./fulcrum init");
        screen.slideUp("rules.cost.die");
        screen.shows("#run .command", "cost.die=2");
        soon(() -> assertThat(screen.find("#run").getDomAttribute("aria-busy")).isEqualTo("false"));

        // The folder has a duel.yaml of its own, as it would after any command that wrote one.
        assertThat(outputOfTheCopiedCommand()).contains(screen.text("#run .lead"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("fulcrum", Duel.NAME);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCommandGivesTheSameFiguresAfterAnEditThatSetCannotExpress() throws Exception {
        installLauncher();
        String name = "O'Hara $(touch x)";
        screen.retype("knight", name);
        screen.shows("#run .answer", name);
        screen.retype("physical: 5", "physical: 7");
        screen.shows("#run .command", "physical: 7");
        screen.shows("#run .method", "150,000 trials");

        assertThat(outputOfTheCopiedCommand()).contains(screen.text("#run .lead"), name);
        assertThat(folder.resolve("x")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCommandCarriesUnsavedRulesAndSheetsAndThePin() throws Exception {
        installLauncher();
        String rules = """
                # Tom's $(touch x)
                character:
                    skill = 0
                conflict:
                    if roll d4 <= first(everyone).skill: win first(everyone)
                    else: win last(everyone)
                """;
        Files.writeString(folder.resolve("it's.rules"), rules);
        Files.writeString(folder.resolve("my foes.csv"), "name,skill\nimp,1\nogre,2\n");
        open("game: it's.rules\ntrials: 150000\nrosters: {foes: my foes.csv}\nconflicts: [{sides: [imp, ogre]}]\n");
        screen.click("#pin");
        screen.shows("#score-metric", "pinned");
        screen.click("#files :nth-child(2)");
        screen.retype("roll d4", "roll d2");
        screen.shows("#run .command", "roll d2");

        // One face of four, and then of two.
        assertThat(outputOfTheCopiedCommand())
                .containsPattern("(24|25)\\.\\d+%")
                .containsPattern("(49|50)\\.\\d+%");
        screen.click("#more [value=matrix]");
        screen.click("#matrix .primary");
        screen.shows("#matrix .lead", "Against a field of 2");
        assertThat(output("sh", screen.copied("#matrix"))).contains(screen.text("#matrix .lead"));
        assertThat(folder.resolve("it's.rules")).hasContent(rules);
        assertThat(folder.resolve("x")).doesNotExist();
    }

    @Test
    void thePageDownloadHoldsItsCsvFiles() {
        screen.click("#run [href$='result.html']");
        Path page = downloads.resolve("a-duel.html");
        soon(() -> assertThat(page).content().contains("</html>"));
        screen.browser().get(page.toUri().toString());
        assertThat(screen.all("a:not([href^='#'], [href^='data:'])")).isEmpty();

        // A chart that loads meanwhile can move the fold from under the click.
        soon(() -> {
            screen.click("#provenance summary");
            assertThat(screen.all("#provenance[open]")).isNotEmpty();
        });
        String name = screen.text("#provenance a");
        screen.click("#provenance a");
        soon(() -> assertThat(downloads.resolve(name)).content().contains("brogan,win,0."));
    }

    @Test
    void aDownloadAfterARestartSaysWhatToDo() {
        workbench.close();
        screen.click("#run [href$='result.zip']");
        screen.shows("#notice", "Nothing was downloaded", "not running");
        startAgain();
        screen.click("#run [href$='result.zip']");
        screen.shows("#notice", "Nothing was downloaded", "Run it again");

        screen.find("#run .again").sendKeys(Keys.ENTER);
        soon(() -> assertThat(screen.find("#run").getDomAttribute("aria-busy")).isEqualTo("false"));
        screen.click("#run [href$='result.zip']");
        soon(() -> assertThat(downloads.resolve("a-duel.zip")).isNotEmptyFile());
        screen.says("#notice", "");
    }

    /** A {@code ./fulcrum} in the folder that runs these classes, as if it had started the workbench. */
    private void installLauncher() throws IOException {
        String java = Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "fulcrum.cli.Main")
                .map(ShellLine::quoted)
                .collect(Collectors.joining(" "));
        Path launcher = Files.writeString(folder.resolve("fulcrum"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        System.setProperty(CALLED_AS, "./fulcrum");
    }

    private String outputOfTheCopiedCommand() throws IOException, InterruptedException {
        String command = screen.copied("#run");
        String output = output("sh", command);
        if (Chromium.find("zsh").isPresent()) {
            assertThat(output("zsh", command)).isEqualTo(output);
        }
        return output;
    }

    private String output(String program, String command) throws IOException, InterruptedException {
        Process shell = new ProcessBuilder(program, "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        return output.replaceAll("\\s+", " ");
    }
}
