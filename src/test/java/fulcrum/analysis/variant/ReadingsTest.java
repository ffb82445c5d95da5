package fulcrum.analysis.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingsTest {
    private static final int TRIALS = 20_000;

    /** Enough for chunks of every size. An Aptitude of -1 is no valid scenario. */
    private static final List<Integer> APTITUDES = IntStream.range(0, 300)
            .map(cell -> cell % 7 == 0 ? -1 : 1 + cell % 9)
            .boxed()
            .toList();

    private final Scenario lock = Lock.scenario();
    private final Measured score = lock.metric("thief.score");

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void eachCellOfAChunkReadsAsItWouldAlone(int threads) {
        Effort effort = Lock.trials(TRIALS, 5).withThreads(threads);

        List<Outcome<VariantEstimates>> outcomes = Readings.of(APTITUDES, this::variant, List.of(score), effort);

        for (int cell = 0; cell < APTITUDES.size(); cell++) {
            int aptitude = APTITUDES.get(cell);
            if (aptitude < 0) {
                assertThat(outcomes.get(cell)).isInstanceOf(Outcome.Invalid.class);
                continue;
            }
            Estimate read = outcomes.get(cell).orElseThrow().get(score);
            assertThat(read.value()).isCloseTo(Lock.chance(aptitude, 11), within(0.016));
            assertThat(read)
                    .isEqualTo(VariantEstimates.of(variant(aptitude), List.of(score), Batch.stream(effort, cell))
                            .get(score));
        }
    }

    @Test
    void cancellingStopsWithinAChunk() {
        AtomicLong played = new AtomicLong();
        Watch impatient = new Watch() {
            @Override
            public void advance(long trials) {
                played.addAndGet(trials);
            }

            @Override
            public boolean cancelled() {
                return played.get() >= 3 * TRIALS;
            }
        };

        List<Outcome<VariantEstimates>> outcomes = Readings.of(
                APTITUDES,
                this::variant,
                List.of(),
                Lock.trials(TRIALS, 5).withThreads(1).withWatch(impatient));

        assertThat(outcomes).filteredOn(Outcome.Done.class::isInstance).hasSize(3);
    }

    @Test
    void aVariantThatLacksANeededMetricIsInvalid() {
        List<Scenario> variants = List.of(lock.withMeasure("twice", "2 * thief.win"), lock);
        List<Measured> needed = List.of(variants.get(0).metric("twice"));

        assertThat(Readings.having(variants, variant -> variant, needed, Lock.exact()))
                .extracting(outcome -> outcome.fault().orElse(""))
                .containsExactly("", "it has no metric `all.twice`.");
    }

    private Scenario variant(int aptitude) {
        return lock.set("thief.aptitude=" + aptitude);
    }
}
