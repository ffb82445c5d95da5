package fulcrum.result;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellLineTest {
    @ParameterizedTest(name = "{0} is typed {1}")
    @CsvSource({
        "./fulcrum,              ./fulcrum",
        "/opt/games/fulcrum,     /opt/games/fulcrum",
        "/usr/local/bin/fulcrum, fulcrum",
        "/opt/bin/balance,       balance",
    })
    void theProgramIsNamedAsTheUserTypedIt(String called, String typed) {
        assertThat(ShellLine.program(called, "/usr/local/bin:/opt/bin/:.")).isEqualTo(typed);
    }
}
