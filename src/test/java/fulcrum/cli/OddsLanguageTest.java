package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsLanguageTest {
    private static final String BANDS =
            "let r = roll 2d6 + 1; \"hit\" if r >= 10 else \"partial\" if r >= 7 else \"miss\"";

    private static Map<String, Double> chances(Object... arguments) {
        Call call = Call.of(Stream.of(List.of("odds", "--format", "csv"), List.of(arguments))
                .flatMap(List::stream)
                .toArray());
        assertThat(call.status()).as(call.err()).isZero();
        Map<String, Double> chances = new LinkedHashMap<>();
        call.lines().stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .forEach(cells -> chances.put(cells[0], Double.valueOf(cells[1])));
        return chances;
    }

    @Test
    void wordsComeInTheOrderWritten() {
        // 2d6 shows 9 or more in 10 ways of 36, and 6 to 8 in 16.
        Map<String, Double> chances = chances(BANDS);
        assertThat(chances.keySet()).containsExactly("hit", "partial", "miss");
        assertThat(chances.get("hit")).isCloseTo(10.0 / 36, within(1e-12));
        assertThat(chances.get("partial")).isCloseTo(16.0 / 36, within(1e-12));
        assertThat(chances(BANDS, "--trials", "100k").get("partial")).isCloseTo(16.0 / 36, within(0.01));
    }

    @Test
    void oneRollCanBeUsedTwice() {
        assertThat(chances("let r = roll d6; r - r").keySet()).containsExactly("0");
    }

    @Test
    void notationRoundsDownAndTheLanguageDoesNot() {
        assertThat(chances("d3/2").keySet()).containsExactly("0", "1");
        assertThat(chances("roll d3 / 2").keySet()).containsExactly("0.5", "1", "1.5");
    }

    @Test
    void fractionsCanMeetARoll() {
        // Only 1.5 against 1 wins: one of three, and one of two.
        assertThat(chances("roll d3 / 2", "--vs", "d2").get("win")).isCloseTo(1.0 / 6, within(1e-12));
    }

    @Test
    void anUnseenJackpotWidensTheMeansInterval() {
        // The true mean is 10, and 100 rolls all but surely show none of it.
        assertThat(Call.of("odds", "(d10000=1)*100000", "--trials", "100").out())
                .containsPattern("averages 0.00 . 3,\\d{3}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "roll 3 of d6 | this is a pool",
                "let x = d6 + 1; x | Write `roll d6`",
                "let x = roll d6 | ends with its result",
                "6 / (roll d2 - 1) | divides by zero",
                "let n = 0; count(everyone) | only in a conflict"
            })
    void mistakesAreExplained(String text, String cause) {
        Call call = Call.of("odds", text);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(cause);
    }

    @Test
    void wordsCannotBeOpposed() {
        assertThat(Call.of("odds", BANDS, "--vs", "d6").err()).contains("--vs needs numbers");
    }
}
