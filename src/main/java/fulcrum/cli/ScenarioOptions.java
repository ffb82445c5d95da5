package fulcrum.cli;

import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    Scenario read() {
        return Scenario.read(Source.file(file)).set(changes.toArray(String[]::new));
    }
}
