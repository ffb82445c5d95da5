package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.bench.Bench;
import fulcrum.result.Result;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "How many rolls and conflicts a second on this machine?")
final class BenchCommand extends ResultCommand {
    @Option(
            names = "--seconds",
            paramLabel = "S",
            order = 1,
            converter = Converters.Seconds.class,
            description = "Roughly how long to spend; 9 by default.")
    int seconds = 9;

    @Option(
            names = "--threads",
            paramLabel = "T",
            order = 2,
            converter = Converters.Threads.class,
            description = "How many threads to compare with one; all cores by default.")
    int threads = Effort.allCores();

    @Override
    Result answer(Watch watch) {
        return new Bench(Duration.ofSeconds(seconds), threads, watch, System::nanoTime).run();
    }
}
