package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OddsCommandTest {
    private static Call run(String line) {
        return Call.of((Object[]) line.split(" "));
    }

    @Test
    void aRollMayStartWithAMinusSign() {
        Call call = run("odds -2d2 --format csv");
        assertThat(call.status()).isZero();
        assertThat(call.out()).isEqualTo("""
                outcome,probability,at_least
                -4,0.25,1
                -3,0.5,0.75
                -2,0.25,0.25
                """);
    }

    @Test
    void aRollMayKeepTheSingleQuotesThatWindowsLeavesOnIt() {
        Call call = run("odds 'd2 + 3' --vs '4' --format csv");
        assertThat(call.status()).isZero();
        assertThat(call.out()).contains("win,0.5,", "tie,0.5,", "loss,0,");
    }

    @Test
    void besideACsvTableItStillSaysHowTheRollWasRead() {
        assertThat(run("odds 2d20kh1 --format csv").err())
                .isEqualTo("2d20kh1: 2 dice with 20 sides, keeping the highest.\n");
    }

    @Test
    void severalContestsNameTheirRolls() {
        Call call = run("odds d2 3 --vs d2 --format csv");
        assertThat(call.status()).isZero();
        assertThat(call.out()).isEqualTo("""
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
        Call call = run("odds d6 --trails 5");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("Did you mean --trials?");
    }

    @Test
    void anAmbiguousRollIsRefusedWithBothSpellings() {
        Call call = run("odds 6d6>=4");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("6d6cs>=4", "(6d6)>=4");
        assertThat(call.out()).isEmpty();
    }
}
