package fulcrum.cli;

import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Which paths an analysis changes, and to what. */
final class VaryOption {
    @Option(
            names = "--vary",
            paramLabel = "PATH=VALUES",
            order = 1,
            description =
                    "Values to try: 1..6, 0..1:0.25 or loser,winner. A bare PATH takes those around its own. May be repeated.")
    List<String> typed = new ArrayList<>();
}
