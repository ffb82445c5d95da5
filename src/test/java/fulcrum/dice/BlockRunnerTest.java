package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.input.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockRunnerTest {
    /** Notes the trials played in each block. */
    private static class Diary implements BlockRunner.Worker<Map<Long, Integer>> {
        private final Map<Long, Integer> played = new TreeMap<>();

        @Override
        public void play(long block, int trials) {
            played.merge(block, trials, Integer::sum);
        }

        @Override
        public Map<Long, Integer> tally() {
            return played;
        }

        static Map<Long, Integer> merge(Map<Long, Integer> into, Map<Long, Integer> from) {
            from.forEach((block, trials) -> into.merge(block, trials, Integer::sum));
            return into;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9})
    void playsEveryBlockOnceAndCountsPastTwoBillion(int threads) {
        AtomicLong heard = new AtomicLong();
        BlockRunner runner = new BlockRunner(1_000_000_000, threads, heard::addAndGet);
        assertThat(runner.run(5, 3_000_000_007L, Diary::new, Diary::merge))
                .isEqualTo(Map.of(5L, 1_000_000_000, 6L, 1_000_000_000, 7L, 1_000_000_000, 8L, 7));
        assertThat(heard).hasValue(3_000_000_007L);
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "10, 10", "12, 12", "13, 10 3", "30, 10 10 10", "32, 10 10 12", "33, 10 10 10 3"})
    void stragglersJoinTheLastBlock(long trials, String sizes) {
        List<Integer> expected =
                Stream.of(sizes.split(" ")).map(Integer::valueOf).toList();
        BlockRunner runner = new BlockRunner(10, 2, 1, Progress.IGNORED);

        assertThat(runner.run(0, trials, Diary::new, Diary::merge).values()).containsExactlyElementsOf(expected);
        assertThat(runner.largestBlock(trials)).isEqualTo(Collections.max(expected));
    }

    @Test
    void aCancelledRunHoldsTheFirstBlocksWhole() {
        AtomicLong heard = new AtomicLong();
        Progress impatient = new Progress() {
            @Override
            public void advance(long trials) {
                heard.addAndGet(trials);
            }

            @Override
            public boolean cancelled() {
                return heard.get() >= 1000;
            }
        };
        Map<Long, Integer> played = new BlockRunner(10, 3, impatient).run(0, Long.MAX_VALUE, Diary::new, Diary::merge);
        assertThat(played).hasSizeBetween(100, 102).allSatisfy((block, trials) -> {
            assertThat(block).isLessThan(played.size());
            assertThat(trials).isEqualTo(10);
        });
    }

    @Test
    void anotherThreadsFailureStopsTheRunAndIsThrownAsItWas() {
        Thread caller = Thread.currentThread();
        Refusal failure = new Refusal("no");
        Diary fragile = new Diary() {
            @Override
            public void play(long block, int trials) {
                if (!Thread.currentThread().equals(caller)) {
                    throw failure;
                }
            }
        };
        BlockRunner runner = new BlockRunner(1, 2, Progress.IGNORED);
        assertThatThrownBy(() -> runner.run(0, 1L << 60, () -> fragile, Diary::merge))
                .isSameAs(failure);
    }
}
