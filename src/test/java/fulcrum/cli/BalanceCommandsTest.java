package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceCommandsTest {
    private static final String DUEL = "src/test/resources/cases/bop-mixed.yaml";

    @Test
    void solveAndAnOptimalCharacterGiveTheIndependentlyKnownValues() {
        assertThat(Call.of("solve", DUEL, "--format", "csv").out()).contains("brogan,score,0.758880615234");
        assertThat(Call.of("solve", DUEL, "--for", "brogan", "--format", "csv").out())
                .startsWith("subject,metric,value,low,high,depends_on_ties")
                .contains("brogan,score,0.926857078");
        assertThat(Call.of("run", DUEL, "--set", "brogan.strategy=optimal", "--exact", "--format", "csv")
                        .out())
                .contains("brogan,score,0.926857078");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --for nobody          | no character in a conflict named `nobody`
            solve --leftover 5          | from 0% to 100%
            builds --objective all.conflicts | is an amount
            tournament --strategy thrifty | from 2 to 60 strategies
            report --only death-spirl   | Did you mean `death-spiral`?
            """)
    void aMistakeIsRefusedWithItsCause(String typed, String cause, @TempDir Path folder) {
        String[] words = typed.split(" ");
        Call call = Call.of(words[0], DUEL, words[1], words[2], "--out", folder);

        assertThat(call.status()).isEqualTo(Status.REFUSED);
        assertThat(call.err()).contains(cause);
    }
}
