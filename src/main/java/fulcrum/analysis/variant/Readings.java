package fulcrum.analysis.variant;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Sample;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import java.util.List;
import java.util.function.Function;

/** Takes a reading of each of many variants. */
public final class Readings {
    /** A larger program is played at once, rather than held in memory beside others. */
    private static final int MOST_SLOTS_TO_WAIT = 4_000;

    private final Play play;

    /** Nearly all variants have the same metrics, and can share one list of them. */
    private volatile List<Measured> latest = List.of();

    private Readings(List<Measured> metrics) {
        play = Play.AS_WRITTEN.measuringOnly(metrics);
    }

    /** Measures those of these metrics that each variant has, or all of its metrics if none is named. */
    public static <C> List<Outcome<VariantEstimates>> of(
            List<C> cells, Function<C, Scenario> variant, List<Measured> metrics, Effort effort) {
        Readings readings = new Readings(metrics);
        return Batch.inStages(cells, effort, (cell, share) -> {
            Scenario scenario = variant.apply(cell);
            return Stage.then(() -> readings.write(scenario, share));
        });
    }

    /** The same, except that a variant that lacks one of the metrics is invalid. */
    public static <C> List<Outcome<VariantEstimates>> having(
            List<C> cells, Function<C, Scenario> variant, List<Measured> metrics, Effort effort) {
        return of(cells, variant, metrics, effort).stream()
                .map(outcome -> outcome.map(reading -> reading.having(metrics)))
                .toList();
    }

    private Stage<VariantEstimates> write(Scenario scenario, Effort effort) {
        Compiled compiled = PerfectPlay.compile(scenario, play, effort.watch());
        boolean small = compiled.program().slots() <= MOST_SLOTS_TO_WAIT && !scenario.hasPerfectPlayers();
        return small && effort.depth() instanceof Effort.Trials trials
                ? Stage.then(() -> lower(compiled, trials.count(), effort))
                : read(Measurement.of(compiled, effort));
    }

    private Stage<VariantEstimates> lower(Compiled compiled, long trials, Effort effort) {
        Sampler sampler = Sampler.of(compiled.program());
        return Stage.then(() -> read(Sample.of(compiled, sampler, trials, effort)));
    }

    private Stage<VariantEstimates> read(Measurement measurement) {
        List<Measured> metrics = latest;
        if (!metrics.equals(measurement.compiled().metrics())) {
            metrics = measurement.compiled().metrics();
            latest = metrics;
        }
        return Stage.done(new VariantEstimates(measurement, metrics));
    }
}
