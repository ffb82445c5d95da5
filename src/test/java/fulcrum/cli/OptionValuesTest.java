package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Command lines as people type them, and the limits of a job. */
class OptionValuesTest {
    private static final String DUEL = "scenarios/balance-of-power/duel.yaml";

    /** Semicolons part the words, and FILE is a scenario. */
    private static Call call(String line) {
        return Call.of(Stream.of(line.split(";", -1))
                .map(word -> word.replace("FILE", DUEL))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run;FILE;--trials;1,000;--set;cost.die = 2",
                "run;FILE;--trials=1k;--set;Cost.Die=2.0",
                "run;FILE;—trials;1e3;–set;“cost.die=2”",
                "Run;FILE;--Trials;1 000;--set;cost.die=2;--format;TABLE",
            })
    void aLineAsTypedGivesTheSameAsACleanOne(String line) {
        Call clean = call("run;FILE;--trials;1000;--set;cost.die=2");
        assertThat(clean.status()).isZero();
        assertThat(call(line).lines())
                .startsWith(clean.lines().get(0), clean.lines().get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run;FILE;--trials;1.000                | could be a decimal
            run;FILE;--trials;500%                 | not a percentage
            run;FILE;--trails;5                    | Did you mean --trials?
            run;FILE;--set;cost.dye=2              | Did you mean `cost.die`?
            run;FILE;--set;cost.die;=;2            | Put quotes around
            run;FILE;--format;xlsx                 | json
            run;FILE;--out;                        | the name is empty
            run;                                   | FILE: the name is empty
            run;scenarios/oneshot/heist            | heist.yaml?
            run;FILE;--trials;2e13                 | limit of 10,000,000,000,000
            run;FILE;--threads;257                 | limit of 256
            run;FILE;--precision;0.00001%          | from 0.0001%
            run;FILE;--set;brogan.count=501        | at most 500
            run;FILE;--set;sessions=1000001        | at most 1000000
            bench;--seconds;3601s                  | limit of 3,600
            odds;100001d6                          | limit is 100,000
            sweep;FILE;--vary;cost.die=0..99999    | at most 1000 values
            sweep;FILE;--vary;cost.die=0..200;--vary;cost.trait=0..200 | limit is 20,000
            """)
    void aMistakeOrAJobPastALimitIsRefusedWithItsCause(String line, String cause) {
        Call call = call(line);
        assertThat(call.err()).contains(cause);
        assertThat(call.status()).isEqualTo(Status.REFUSED);
        assertThat(call.out()).isEmpty();
    }

    @Test
    void helpAndVersionAreCommandsToo() {
        assertThat(call("help;run")).isEqualTo(call("run;--help"));
        assertThat(call("help").out()).contains("Commands:");
        assertThat(call("version").out()).startsWith("Fulcrum ");
    }
}
