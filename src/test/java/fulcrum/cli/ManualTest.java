package fulcrum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Games;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/**
 * Does what the manual says. A {@code console} block is a transcript of one command, which is run as typed and must print
 * the lines shown. Other blocks' commands are run with few trials.
 */
class ManualTest {
    private static final Set<String> ONLY_PARSED = Set.of("serve", "bench");
    private static final String FEW_TRIALS = "500";

    /** Stands for the reader's own folder. */
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("fulcrum.cli.ManualPage#all")
    void itsScenariosAreSoundAndItsCommandsWork(ManualPage page) throws IOException {
        for (ManualPage.Block block : page.blocks()) {
            check(block);
            for (List<String> command : block.commands()) {
                run(command, block.output());
            }
        }
    }

    /** A block that names its file is saved under that name, for the blocks after it. */
    private void check(ManualPage.Block block) throws IOException {
        String text = block.text();
        boolean whole = block.language().equals("rules")
                || (block.language().equals("yaml")
                        && text.contains("conflicts:")
                        && (block.file().isPresent()
                                || Games.all().stream().anyMatch(game -> text.contains("game: " + game.name()))));
        if (whole) {
            Path file = folder.resolve(block.file().orElse("shown." + block.language()));
            Call check = Call.of("check", Files.writeString(file, text));
            assertThat(check.status()).as(check.err()).isZero();
        }
    }

    private void run(List<String> typed, List<String> shown) {
        ParseResult parsed = fulcrum().parseArgs(typed.toArray(String[]::new));
        if (ONLY_PARSED.contains(typed.get(0))) {
            return;
        }
        List<String> arguments = new ArrayList<>(typed);
        arguments.replaceAll(word ->
                word.matches("[^/]+\\.(yaml|rules)") ? folder.resolve(word).toString() : word);
        ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (command.hasMatchedOption("--out") || typed.get(0).equals("report")) {
            arguments.addAll(List.of("--out", folder.resolve("out").toString()));
        }
        boolean hurried = shown.isEmpty()
                && command.commandSpec().findOption("--trials") != null
                && !command.hasMatchedOption("--exact")
                && !command.hasMatchedOption("--precision");
        if (hurried) {
            arguments.addAll(List.of("--trials", FEW_TRIALS));
        }
        if (hurried && command.commandSpec().findOption("--budget") != null) {
            // The audit has a least size, and tests of its own.
            arguments.addAll(List.of("--budget", "0"));
        }
        Call call = Call.of(arguments.toArray());
        assertThat(call.status()).as("%s%n%s", typed, call.err()).isIn(Status.SUCCESS, Status.TARGET_MISSED);
        if (!shown.isEmpty()) {
            assertThat(call.lines()).as("%s", typed).containsSubsequence(shown);
        }
    }

    @ParameterizedTest
    @MethodSource("fulcrum.cli.ManualPage#all")
    void itsLinksLeadSomewhere(ManualPage page) {
        for (String link : page.links()) {
            String[] parts = link.split("#");
            Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(ManualPage.read(target).anchors()).as(link).contains(parts[1]);
            }
        }
    }

    @Test
    void everyCommandIsListed() {
        String page = ManualPage.read(Path.of("docs/commands.md")).text();
        assertThat(fulcrum().getSubcommands().keySet())
                .allSatisfy(name -> assertThat(page).containsPattern("\\[`" + name + "[ `]"));
    }

    @Test
    void theLibrarysExamplePrintsWhatIsShown() throws IOException {
        ManualPage page = ManualPage.read(Path.of("docs/library.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), page.first("java"));
        Process example =
                Java.running(source.toString()).redirectErrorStream(true).start();
        assertThat(example.getInputStream()).asString(UTF_8).isEqualToNormalizingNewlines(page.first("text"));
    }

    private static CommandLine fulcrum() {
        return Fulcrum.commandLine(Console.plain(Writer.nullWriter(), Writer.nullWriter()), "");
    }
}
