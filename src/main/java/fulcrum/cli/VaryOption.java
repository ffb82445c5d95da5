package fulcrum.cli;

import java.util.ArrayList;
import java.util.List;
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
