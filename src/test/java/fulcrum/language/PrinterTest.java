package fulcrum.language;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.scenario.Location;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrinterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "hold",
                "buy max if chance(50%) or conflicts_left == 0",
                "buy ceil(power / (conflicts_left + 1))",
                "buy (1 if power > 2 else 0) if not (a or b) and c",
                "attack lowest target.hp then highest target.ac if target.hp < starting(target.hp) / 3",
                "attack random if a - (b - c) >= -1.5",
                "keep highest count(these) if all(d == 6 for d in these)",
                "test if odds(roll 2d6 <= luck) > 60% and \"heal\" in spells",
                "go if {1: 38, 4: 14}[square] mod 2 in 0..1 and first(x in [1, 2] where x > n by lowest x) != none",
                "go if average(sum(roll (n + 1) of d6)) > 3"
            })
    void aLineIsPrintedAsItWasTyped(String line) {
        assertThat(printed(line)).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource({"go if ((a - b) - c) > (2*d), go if a - b - c > 2 * d", "go if a not in xs, go if not a in xs"})
    void bracketsThatSayNothingAreLeftOut(String typed, String printed) {
        assertThat(printed(typed)).isEqualTo(printed);
    }

    private static String printed(String line) {
        return Printer.of(Syntax.strategyLine(line, Location.of(line), key -> false));
    }
}
