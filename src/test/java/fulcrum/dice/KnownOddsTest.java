package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.input.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Odds that others have published or computed. The file names the source of each. */
class KnownOddsTest {
    @ParameterizedTest(name = "{0} {1}")
    @CsvFileSource(resources = "odds.csv", numLinesToSkip = 1)
    void agrees(String roll, String question, String answer) {
        if (question.equals("refused")) {
            assertThatThrownBy(() -> Roll.parse(roll))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContainingAll(answer.split("\\|"));
            return;
        }
        double truth = Double.parseDouble(answer);
        assertThat(ask(Roll.parse(roll).distribution(), question.split(" ")))
                .isCloseTo(truth, within(1e-10 * Math.max(1, Math.abs(truth))));
    }

    private static double ask(Distribution odds, String[] question) {
        return switch (question[0]) {
            case "mean" -> odds.mean();
            case "exactly" -> odds.chance(Integer.parseInt(question[1]));
            case "at-least" -> odds.chanceThat(outcome -> outcome >= Integer.parseInt(question[1]));
            default -> throw new IllegalArgumentException(question[0]);
        };
    }
}
