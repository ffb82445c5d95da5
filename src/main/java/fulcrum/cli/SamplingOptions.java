package fulcrum.cli;

import fulcrum.analysis.Effort;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that rolls dice. */
class SamplingOptions {
    @Option(
            names = "--trials",
            paramLabel = "N",
            order = 50,
            converter = Values.Trials.class,
            description = "How many times to play it: 1000000, 1e6 or 1M.")
    @Nullable
    Long trials;

    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 53,
            converter = Values.Seed.class,
            description = "Chooses the luck. The same seed gives the same result.")
    @Nullable
    Long seed;

    @Option(
            names = "--threads",
            paramLabel = "T",
            order = 54,
            converter = Values.Threads.class,
            description = "How many cores to use; all by default. The result is the same.")
    int threads = Effort.allCores();

    OptionalLong trials() {
        return trials == null ? OptionalLong.empty() : OptionalLong.of(trials);
    }

    long seed() {
        return Objects.requireNonNullElse(seed, Effort.DEFAULT_SEED);
    }

    int threads() {
        return threads;
    }
}
