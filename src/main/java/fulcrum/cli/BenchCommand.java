package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.bench.Bench;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "How many rolls and conflicts a second on this machine?")
final class BenchCommand extends ResultCommand {
    private static final int MOST_SECONDS = 3600;

    @Option(names = "--seconds", paramLabel = "S", order = 1, description = "Roughly how long to spend; 9 by default.")
    int seconds = 9;

    @Option(
            names = "--threads",
            paramLabel = "T",
            order = 2,
            converter = Values.Threads.class,
            description = "How many threads to compare with one; all cores by default.")
    int threads = Effort.allCores();

    @Override
    Result answer(Watch watch) {
        if (seconds < 1 || seconds > MOST_SECONDS) {
            throw new Refusal("--seconds must be from 1 to " + MOST_SECONDS + ".");
        }
        return new Bench(Duration.ofSeconds(seconds), threads, watch, System::nanoTime).run();
    }
}
