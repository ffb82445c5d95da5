package fulcrum.analysis.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationTest {
    private static final Scenario LOCK = Lock.scenario();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            life=1..3                    | 1 2 3
            life = 3 .. 1, 6, 2.0        | 3 2 1 6
            margin-share=0..1:0.25       | 0 0.25 0.5 0.75 1
            margin-share=0..0.3:0.1      | 0 0.1 0.2 0.3
            margin-share=20..60%:20      | 20% 40% 60%
            lock.target=−1..1            | -1 0 1
            roll=2d{0,1},6d6cs>=4        | 2d{0,1} 6d6cs>=4
            initiative                   | random speed listed
            life                         | 1 2 3 4 5 6
            """)
    void readsValuesAsTyped(String typed, String values) {
        assertThat(Variation.parse(LOCK, typed).values()).containsExactly(values.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            life=1..3:0          | step cannot be 0
            life=1..999999999999 | at most 1000 values
            life=1-6             | as in 1..6
            life=                | a value is missing
            margin-share=0..0.5  | needs a step
            lief=1..2            | Did you mean `life`
            title                | say which values
            """)
    void refusesWhatItCannotRead(String typed, String reason) {
        assertThatThrownBy(() -> Grid.of(LOCK, typed))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aPathIsVariedOnlyOnceHoweverItIsSpelt() {
        assertThatThrownBy(() -> Grid.of(LOCK, "rules.life=1,2", "LIFE=3")).hasMessageContaining("varied twice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules.resolve    | 1
            margin-share     | 0.4;0.6
            roll             | d8;d12
            naturals         | false
            session-restores | [damage];[resolve];[resolve, damage, life]
            """)
    void stepsStayWithinBounds(String path, String steps) {
        assertThat(Steps.beside(LOCK, LOCK.resolve(path))).containsExactly(steps.split(";"));
    }

    @Property(tries = 100, seed = "5")
    void aRangeHoldsEveryStepUpToItsEnd(
            @ForAll @IntRange(min = -50, max = 50) int from,
            @ForAll @IntRange(max = 60) int length,
            @ForAll @IntRange(min = 1, max = 9) int step) {
        assertThat(ValueList.parse(from + ".." + (from + length) + ":" + step))
                .isEqualTo(IntStream.iterate(from, value -> value <= from + length, value -> value + step)
                        .mapToObj(Integer::toString)
                        .toList());
    }
}
