package fulcrum.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.scenario.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In these games one trial in 5,000 needs more room than the few that were played to guess it. */
class OutgrowingTest {
    private static final String GAME = """
            shared:
                size = 0
                report large = size > 10
            conflict:
                let n = 0
                while roll d6 == 6 and n < 1: n += 1
                if roll d5000 == 1:
                    while n < 20: n += roll d2
                %s
            """;

    /** The room of a number, of a list, and for dice. */
    static List<String> uses() {
        return List.of(
                "size = n * n * n * n",
                "let xs = []\n    repeat n: xs += 1\n    size = count(xs)",
                "size = sum(roll n of d{1,2})");
    }

    /** Half a large trial is due in each run. Keeping just any replay would find under two fifths of them. */
    @ParameterizedTest
    @MethodSource("uses")
    void runsThatPassAGuessKeepTheirRareTrials(String use) {
        Program program = program(use);
        Sampler sampler = Sampler.of(program);

        List<Totals> runs = IntStream.range(0, 200)
                .mapToObj(seed -> sampler.play(seed, 0, 2_500, 1, Progress.IGNORED))
                .toList();

        assertThat(runs).anyMatch(run -> run.observed(Bound.PASSED).total() > 0);
        int large = runs.stream()
                .mapToInt(run -> run.sum(program.metric("all.large")).intValueExact())
                .sum();
        assertThat(large).isCloseTo(100, within(35));
    }

    @ParameterizedTest
    @MethodSource("uses")
    void theyGiveTheSameTotalsOnAnyNumberOfThreads(String use) {
        Program program = program(use);
        int size = program.metric("all.size");

        Totals one = Sampler.of(program).play(3, 0, 300_000, 1, Progress.IGNORED);

        assertThat(one.mean(size))
                .isCloseTo(
                        Examples.exactly(scenario(use)).get("all.size"), within(5 * Examples.standardError(one, size)));
        for (int threads : new int[] {2, 5}) {
            Totals several = Sampler.of(program).play(3, 0, 300_000, threads, Progress.IGNORED);
            assertThat(several.sum(size)).isEqualTo(one.sum(size));
            assertThat(several.spread(size)).isEqualTo(one.spread(size));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size = 1\\n    repeat n: size = size * 10 | grows past 1,000,000,000,000,000",
                "size = 1\\n    repeat 3 * n: size += size | grows past 1,000,000,000,000,000",
                "size = floor(n * 1000000000 * (n * n * 100000000) / 7) | too large",
                "size = sum(roll (n * n * n * n) of d6) | more than 10,000 items"
            })
    void aNumberPastTheLimitIsRefused(String use, String message) {
        String lines = use.replace("\\n", "\n");

        assertThatThrownBy(() -> Sampler.of(program(lines)).play(1, 0, 100_000, 1, Progress.IGNORED))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> Examples.exactly(scenario(lines)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    private static Scenario scenario(String use) {
        return Scenario.read(Source.text("rare.rules", GAME.formatted(use)));
    }

    private static Program program(String use) {
        return scenario(use).compile(Play.AS_WRITTEN).program();
    }
}
