package fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.variant.Lock;
import fulcrum.dice.Distribution;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Conflict;
import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.result.Estimate;
import fulcrum.scenario.Field;
import fulcrum.scenario.Source;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Ratio;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The mean of all the values noted in all trials. */
class PooledMeanTest {
    private static final Measured NOTED = new Measured(Measured.ALL, new Gauge("noted", "the values noted"));

    /** Noting 0, 1, 2 or 3 that many times gives (1 + 4 + 9) / (1 + 2 + 3). */
    private static final double MEAN = 14.0 / 6;

    private final Scenario scenario = Scenario.read(Source.text("notes.yaml", """
                    game: notes
                    characters: {a: {}, b: {}}
                    conflicts: {sides: [a, b]}
                    measures: {own: all.noted}
                    """), List.of(new Notes()));

    @Test
    void everyValueCountsOnceButAMeasureReadsItsOwnTrial() {
        Measurement exact = Measurement.of(scenario, Play.AS_WRITTEN, Lock.exact());

        assertThat(exact.estimate(NOTED).value()).isCloseTo(MEAN, within(1e-12));
        assertThat(exact.estimate(scenario.metric("own")).value()).isCloseTo(1.5, within(1e-12));
    }

    @Test
    void theIntervalAllowsForValuesOfOneTrialHangingTogether() {
        Estimate estimate = Measurement.of(scenario, Play.AS_WRITTEN, Lock.trials(1_000_000, 1))
                .estimate(NOTED);

        // A trial's n * (n - 7/3) is 0, -4/3, -2/3 or 2, with a mean square of 14/9; its mean count is 3/2.
        assertThat(estimate.margin()).isCloseTo(1.96 * Math.sqrt(14.0 / 9) / 1.5 / 1000, within(1e-5));
    }

    /** 400 seeds at 95% give 380 with a standard deviation of 4.4; the bounds are 3.5 of those. */
    @Test
    void theIntervalCoversTheTruth() {
        Compiled compiled = scenario.compile();
        assertThat(LongStream.range(0, 400)
                        .mapToObj(seed -> Sample.of(compiled, 1_000, Lock.trials(1, seed)))
                        .filter(sample -> sample.estimate(NOTED).contains(MEAN))
                        .count())
                .isBetween(365L, 395L);
    }

    private static final class Notes implements Game {
        @Override
        public String name() {
            return "notes";
        }

        @Override
        public String title() {
            return "Notes";
        }

        @Override
        public List<Field<?>> settings() {
            return List.of();
        }

        @Override
        public List<Field<?>> characterFields() {
            return List.of();
        }

        @Override
        public List<Decision> decisions() {
            return List.of();
        }

        @Override
        public List<Gauge> metrics(Actor character) {
            return List.of();
        }

        @Override
        public List<Gauge> overallMetrics() {
            return List.of(NOTED.gauge());
        }

        @Override
        public Table seat(Trial trial) {
            Variable sum = trial.variable("sum", 0, 0, 1L << 40);
            Variable count = trial.variable("count", 0, 0, 1L << 31);
            trial.reportPooled(NOTED, () -> Ratio.of(sum, 1), () -> count);
            return new Table() {
                @Override
                public void refresh(Actor character) {}

                @Override
                public void play(Conflict conflict) {
                    Value times = trial.roll(Distribution.of(0, 0.25, 0.25, 0.25, 0.25));
                    sum.add(times.times(times));
                    count.add(times);
                }
            };
        }
    }
}
