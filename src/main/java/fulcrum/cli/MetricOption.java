package fulcrum.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Which metrics an analysis tells of. */
final class MetricOption {
    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            order = 10,
            description = "What to look at, as in brogan.removed; the first character's score by default.")
    List<String> names = new ArrayList<>();
}
