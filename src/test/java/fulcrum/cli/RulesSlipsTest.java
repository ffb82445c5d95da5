package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer types in a first rules file, and the mend that they are offered. */
class RulesSlipsTest {
    private static final String GAME = """
            table cards:
                rank = 1
                | name | rank |
                | ace  | 14   |
            character:
                hp = 5
                role = "guard" in ["guard", "healer"]
            conflict:
                let c = first(everyone)
                let foe = first(c.foes)
                let card = first(cards)
                let n = roll d4
                let dice = roll n of d6
            """;

    @TempDir
    Path folder;

    @Test
    void aPickThatNamesNobodyIsNoted() throws IOException {
        Path rules = Files.writeString(folder.resolve("pick.rules"), """
                conflict:
                    act(first(everyone))
                decision act(me):
                    option attack target in me.foes: win me
                strategy default:
                    act:
                        attack weakest
                        attack second
                """);
        Call call = Call.of("check", rules);
        assertThat(call.status()).isZero();
        assertThat(call.err())
                .contains("pick.rules:7:", "nothing is called `weakest`")
                .doesNotContain("`second`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // a remark                           | a comment starts with `#`.
            draw                                  | write `tie sides`
            tie                                   | `tie sides` for all
            c, foe = foe, c                       | set one thing at a time
            if n in (1, 2): end                   | a list stands in square brackets
            c.hp += (3 if n == 1)                 | write `A if CONDITION else B`
            c.hp = sum(roll n * 2 of d6)          | `roll (n + 1) of d6`
            c.hp = roll nd6                       | write `roll n of d6`
            c.hp = count(n >= 5)                  | write `x in XS where CONDITION`
            c.hp = sign(n)                        | `(x > 0) - (x < 0)`
            if round > 3: end                     | start with `let round = ...`
            if hp > 1: end                        | `foe.hp` or `c.hp`
            if rank > 1: end                      | `card.rank`
            if c.role == healer: end              | in quotes: `"healer"`
            if card == ace: end                   | in quotes: `"ace"`
            win max(everyone)                     | `first(x in XS by highest KEY)`
            c.hp = {1: 5, 2: 6}[n / 2]            | The key can be a fraction
            """)
    void aSlipIsToldItsMend(String line, String mend) throws IOException {
        Call call = Call.of("run", Files.writeString(folder.resolve("slip.rules"), GAME + "    " + line), "--exact");
        assertThat(call.err()).contains("slip.rules:14:", mend);
    }
}
