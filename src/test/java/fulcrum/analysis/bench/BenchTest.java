package fulcrum.analysis.bench;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Watch;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Games;
import fulcrum.result.Cell;
import fulcrum.result.ResultTable;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class BenchTest {
    @Test
    void ratesAreTrialsOverTimeAndSignaturesIgnoreThreads() {
        // Each reading is a second later, so one thread plays one block, and sees two seconds go by.
        AtomicLong now = new AtomicLong();
        ResultTable data = new Bench(Duration.ZERO, 3, Watch.NOBODY, () -> now.addAndGet(1_000_000_000))
                .run()
                .data();

        List<Cell> signatures = data.column(4);
        assertThat(data.column(2)).startsWith(Cell.count(1), Cell.count(3));
        assertThat(data.column(3).get(2)).isEqualTo(Cell.count(Sampler.BLOCK / 2));
        assertThat(Set.copyOf(signatures)).hasSize(1 + Games.all().size());
        for (int row = 0; row < signatures.size(); row += 2) {
            assertThat(signatures.get(row)).isEqualTo(signatures.get(row + 1));
        }
    }
}
