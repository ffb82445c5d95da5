package fulcrum.cli;

import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The scenario that a command works on: its file, and the changes laid over it. */
@SuppressWarnings("NullAway.Init")
final class ScenarioOptions {
    @Parameters(index = "0", paramLabel = "FILE", description = "The scenario.")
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
        return Scenario.read(Source.file(path)).set(changes.toArray(String[]::new));
    }

    /** The file's name without its folder and suffix. */
    String stem() {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
