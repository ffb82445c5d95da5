package fulcrum.analysis.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static final List<Integer> CELLS = IntStream.range(0, 40).boxed().toList();

    @Test
    void eachCellHasItsOwnLuckAtAnyThreadCount() {
        Function<Integer, List<Outcome<Long>>> seeds =
                threads -> Batch.of(CELLS, Lock.trials(1, 7).withThreads(threads), (cell, effort) -> effort.seed());
        assertThat(seeds.apply(1))
                .doesNotHaveDuplicates()
                .isEqualTo(seeds.apply(3))
                .isEqualTo(seeds.apply(64));
    }

    @Test
    void aRefusedCellDoesNotSinkTheOthers() {
        List<Outcome<Integer>> outcomes = Batch.of(
                List.of(1, 0, 2),
                Lock.exact(),
                (life, effort) -> Lock.scenario("life=" + life).sessions());
        assertThat(outcomes).extracting(outcome -> outcome.fault().isPresent()).containsExactly(false, true, false);
    }

    @Test
    void cancellingSkipsTheCellsNotBegun() {
        AtomicLong done = new AtomicLong();
        Watch impatient = new Watch() {
            @Override
            public void advance(long trials) {}

            @Override
            public void advanceVariant() {
                done.incrementAndGet();
            }

            @Override
            public boolean cancelled() {
                return done.get() == 3;
            }
        };
        List<Outcome<Integer>> outcomes =
                Batch.of(CELLS, Lock.exact().withThreads(1).withWatch(impatient), (cell, effort) -> cell);
        assertThat(outcomes.stream().flatMap(outcome -> outcome.value().stream()))
                .containsExactly(0, 1, 2);
    }

    @Test
    void aJobPastTheLimitIsRefusedBeforeItStarts() {
        assertThatThrownBy(() -> Batch.of(CELLS, Lock.trials(Effort.MOST_TRIALS / 39, 1), (cell, effort) -> cell))
                .hasMessageContaining("past the limit");
    }
}
