package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How hard a command works: so many trials, until so precise, or exactly. */
final class EffortOptions {
    @Option(
            names = "--trials",
            paramLabel = "N",
            order = 50,
            converter = Converters.Trials.class,
            description = "How many times to play it: 1000000, 1e6 or 1M.")
    @Nullable
    Long trials;

    @Option(
            names = "--precision",
            paramLabel = "P",
            order = 51,
            converter = Converters.Precision.class,
            description = "Play until every interval is this tight, as in 0.1%%.")
    @Nullable
    Double precision;

    @Option(
            names = "--exact",
            order = 52,
            description = "Follow every outcome instead of sampling. For small scenarios.")
    boolean exact;

    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 53,
            converter = Converters.Seed.class,
            description = "Chooses the luck. The same seed gives the same result.")
    @Nullable
    Long seed;

    @Option(
            names = "--threads",
            paramLabel = "T",
            order = 54,
            converter = Converters.Threads.class,
            description = "How many cores to use; all by default. The result is the same.")
    int threads = Effort.allCores();

    /** For a question that has no scenario. */
    Effort effort(Effort.Depth otherwise, Watch watch) {
        return new Effort(
                asked().orElse(otherwise), Objects.requireNonNullElse(seed, Effort.DEFAULT_SEED), threads, watch);
    }

    /** The command line wins over the file's {@code trials} and {@code seed}. */
    Effort effort(Scenario scenario, Watch watch) {
        return effort(scenario, Effort.DEFAULT_TRIALS, watch);
    }

    Effort effort(Scenario scenario, long usualTrials, Watch watch) {
        Effort.Depth depth = asked().orElseGet(() -> Effort.savedTrials(scenario, usualTrials));
        return new Effort(depth, seed == null ? Effort.savedSeed(scenario) : seed, threads, watch);
    }

    /** For a job of many matches. The file's {@code trials} are meant for one run, and could make it endless. */
    Effort effortForEach(Scenario scenario, long usualTrials, Watch watch) {
        return effort(scenario, watch).withDepth(asked().orElse(new Effort.Trials(usualTrials)));
    }

    Optional<Effort.Depth> asked() {
        if (Stream.of(trials, precision).filter(Objects::nonNull).count() + (exact ? 1 : 0) > 1) {
            throw new Refusal("Choose just one of --trials, --precision and --exact.");
        }
        if (exact) {
            return Optional.of(new Effort.Exact());
        }
        if (precision != null) {
            return Optional.of(new Effort.Precision(precision));
        }
        return Optional.ofNullable(trials).map(Effort.Trials::new);
    }
}
