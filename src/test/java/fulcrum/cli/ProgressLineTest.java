package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.report.text.Screen;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private static String shown(boolean terminal, long seconds) {
        StringWriter err = new StringWriter();
        AtomicLong clock = new AtomicLong();
        Console console = new Console(Writer.nullWriter(), new PrintWriter(err), Screen.PLAIN, terminal, () -> false);
        try (ProgressLine line = new ProgressLine(console, clock::get)) {
            line.expect(4000);
            clock.set(seconds * 1_000_000_000);
            line.advance(10);
            clock.set(2 * seconds * 1_000_000_000);
            line.advance(990);
        }
        return err.toString();
    }

    @Test
    void aLongJobShowsTheTimeLeftAndThenWipesIt() {
        // After a slow start, 990 took 30 s, so 3,000 take 90.9 s; that is rounded up, never to show 0 s.
        assertThat(shown(true, 30))
                .containsPattern("0%, 10 trials *\r")
                .contains("25%, 1,000 trials, 1 min 31 s left")
                .matches("(?s).*\r +\r");
    }

    @Test
    void aShortJobOrAPipeShowsNothing() {
        assertThat(shown(true, 0)).isEmpty();
        assertThat(shown(false, 30)).isEmpty();
    }
}
