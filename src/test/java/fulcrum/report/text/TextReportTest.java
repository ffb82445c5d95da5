package fulcrum.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.report.Samples;
import org.junit.jupiter.api.Test;

class TextReportTest {
    @Test
    void numbersLineUpAndDetailsAreLeftOut() {
        assertThat(TextReport.of(Samples.result("Zoë"), Screen.PLAIN)).isEqualTo("""
                Zoë
                Zoë wins.

                Warning: Zoë ties.
                Zoë

                Wins
                  subject        value
                  Zoë      50.0% ± 0.1  ██████████
                  bob       5.0% ± 0.1  █

                1,000,000 trials, seed 7. ± marks a 95% interval.
                Rulings, where the written rules leave a gap: pot=bank (changed).
                """);
    }

    @Test
    void aTerminalWithoutUnicodeGetsAscii() {
        assertThat(TextReport.of(Samples.result("ann"), new Screen(false, false)))
                .matches("\\p{ASCII}*")
                .contains("  ann      50.0% +/- 0.1  ##########\n");
    }

    @Test
    void colourChangesNothingElse() {
        String coloured = TextReport.of(Samples.result("ann"), new Screen(true, true));
        assertThat(coloured).startsWith("\u001b[1mann\u001b[0m\n");
        assertThat(coloured.replaceAll("\u001b\\[[0-9]+m", ""))
                .isEqualTo(TextReport.of(Samples.result("ann"), Screen.PLAIN));
    }

    @Test
    void aNameCannotControlTheTerminal() {
        assertThat(TextReport.of(Samples.result("\u001b[2Jann"), Screen.PLAIN)).doesNotContain("\u001b");
    }
}
