package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class OddsCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String line) {
        return Fulcrum.run(Console.plain(out, err), line.split(" "));
    }

    @Test
    void aRollMayStartWithAMinusSign() {
        assertThat(run("odds -2d2 --format csv")).isZero();
        assertThat(out).hasToString("""
                outcome,probability,at_least
                -4,0.25,1
                -3,0.5,0.75
                -2,0.25,0.25
                """);
    }

    @Test
    void severalContestsNameTheirRolls() {
        assertThat(run("odds d2 3 --vs d2 --format csv")).isZero();
        assertThat(out).hasToString("""
                outcome,probability,at_least,roll
                win,0.25,0.25,d2
                tie,0.5,0.75,d2
                loss,0.25,1,d2
                win,1,1,3
                tie,0,1,3
                loss,0,1,3
                """);
    }

    @Test
    void aMisspeltOptionIsNotTakenForARoll() {
        assertThat(run("odds d6 --trails 5")).isEqualTo(2);
        assertThat(err.toString()).contains("Did you mean --trials?");
    }

    @Test
    void anAmbiguousRollIsRefusedWithBothSpellings() {
        assertThat(run("odds 6d6>=4")).isEqualTo(2);
        assertThat(err.toString()).contains("6d6cs>=4", "(6d6)>=4");
        assertThat(out.toString()).isEmpty();
    }
}
