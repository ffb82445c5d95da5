package fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.engine.sample.Sampler;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MeasurementTest {
    private final Scenario coins = Scenarios.coins();

    private Measurement measure(Effort effort) {
        return Measurement.of(coins, Play.AS_WRITTEN, effort);
    }

    private static List<Estimate> all(Measurement measurement) {
        return measurement.compiled().metrics().stream()
                .map(measurement::estimate)
                .toList();
    }

    @Test
    void anExactMeasurementHasNoInterval() {
        assertThat(measure(Effort.of(new Effort.Exact())).estimate(coins.metric("ann.win")))
                .isEqualTo(Estimate.exactly(0.25));
    }

    /** 400 seeds at 95% give 380 with a standard deviation of 4.4; the bounds are 3.5 of those. */
    @Test
    void intervalsOfRatesAndAmountsCoverTheTruth() {
        Compiled compiled = coins.compile();
        List<Sample> samples = LongStream.range(0, 400)
                .mapToObj(seed ->
                        Sample.of(compiled, 500, Effort.of(new Effort.Exact()).withSeed(seed)))
                .toList();
        for (String name : List.of("ann.score", "ann.successes")) {
            Measured metric = coins.metric(name);
            assertThat(samples.stream()
                            .filter(sample -> sample.estimate(metric).contains(0.5))
                            .count())
                    .isBetween(365L, 395L);
        }
    }

    @Test
    void precisionIsReachedWithoutManyMoreTrialsThanItNeeds() {
        Measurement precise = measure(Effort.of(new Effort.Precision(0.004)));
        for (Measured metric : coins.metrics()) {
            Estimate estimate = precise.estimate(metric);
            assertThat(estimate.margin())
                    .isLessThanOrEqualTo(0.004 * (metric.gauge().rate() ? 1 : Math.max(0.01, estimate.value())));
        }
        // The hardest is Wounds, 1 with chance 1/4: (1.96 * sqrt(3) / 0.004)^2 = 720,000 trials.
        long trials = ((Sample) precise).trials();
        assertThat(trials).isBetween(700_000L, 800_000L);
        assertThat(all(precise))
                .isEqualTo(all(measure(Effort.of(new Effort.Trials(trials)).withThreads(1))));
    }

    @Test
    void aStoppedRunKeepsWhatItPlayed() {
        Measurement stopped = measure(
                Effort.of(new Effort.Trials(Effort.MOST_TRIALS)).withThreads(1).withWatch(new Impatient(1)));
        assertThat(stopped.basis()).isEqualTo(new Provenance.Sampled(Sampler.BLOCK, Effort.DEFAULT_SEED, true));
    }

    @Test
    void aRunStoppedAtOnceHasNoResult() {
        assertThatThrownBy(() -> measure(Effort.of(new Effort.Trials(10)).withWatch(new Impatient(0))))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aHistogramSummarisesWhatWasObserved() {
        Measurement exact =
                Measurement.of(coins, Play.AS_WRITTEN.watching(Play.Watch.PLOTS), Effort.of(new Effort.Exact()));
        String margins = exact.compiled().plots().entrySet().stream()
                .filter(plot -> plot.getKey().name().equals("margins"))
                .map(plot -> plot.getValue().get(0).observation())
                .findFirst()
                .orElseThrow();
        // -1, 0 and 1, with chances 1/4, 1/2 and 1/4.
        Histogram margin = Histogram.of(exact, margins);
        assertThat(margin.share(0)).isEqualTo(Estimate.exactly(0.5));
        assertThat(margin.standardDeviation()).isCloseTo(Math.sqrt(0.5), within(1e-12));
        assertThat(List.of(margin.percentile(0.25), margin.percentile(0.5), margin.percentile(0.9)))
                .containsExactly(-1L, 0L, 1L);
    }
}
