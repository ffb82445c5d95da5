package fulcrum.cli;

import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The scenario that a command works on: its file, and the changes laid over it. */
@SuppressWarnings("NullAway.Init")
final class ScenarioOptions {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "The scenario, or a rules file to play with every default.")
    Path file;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            order = 40,
            description = "Change one value, as in cost.die=2. May be repeated.")
    List<String> changes = new ArrayList<>();

    private @Nullable Scenario scenario;

    /** The file is read only once, since it may be a pipe. */
    Scenario read() {
        if (scenario == null) {
            scenario = read(file);
        }
        return scenario;
    }

    /** Any file, under the same changes. */
    Scenario read(Path path) {
        if (Files.notExists(path)) {
            throw new Refusal(path + ": there is no such file." + suggestion(path));
        }
        return Scenario.read(Source.file(path)).set(changes.toArray(String[]::new));
    }

    /** For a slip in the name, a suffix left off, or the {@code .txt} that an editor added. */
    private static String suggestion(Path missing) {
        String[] beside = missing.toAbsolutePath().resolveSibling("").toFile().list();
        List<String> scenarios = Stream.ofNullable(beside)
                .flatMap(Stream::of)
                .filter(name -> name.matches("(?i).*\\.(ya?ml|rules)(\\.txt)?"))
                .sorted()
                .toList();
        return Words.nearest(String.valueOf(missing.getFileName()), scenarios)
                .map(name -> " Did you mean " + missing.resolveSibling(name) + "?")
                .orElse("");
    }

    /** The file's name without its folder and suffix. */
    String stem() {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
