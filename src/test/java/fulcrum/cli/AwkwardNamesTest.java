package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In every command, names stay text and numbers ignore the locale. */
class AwkwardNamesTest {
    private static final String SCENARIO = """
            game: balance-of-power
            title: <script>Zoë</script>
            characters:
              "=1+1": {attributes: {physical: 2}, strategy: "<i>"}
              "<b>": {attributes: {physical: 1}}
              "../Zoë": {attributes: {physical: 1}}
            strategies:
              "<i>": {extends: default}
              "@x": {extends: all-in}
            conflicts:
              - {name: "<u>", attribute: physical, sides: ["=1+1", "<b>"]}
              - {attribute: physical, sides: ["../Zoë", "<b>"]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --set =1+1.physical=3",
                "trace",
                "sweep --vary =1+1.physical=1..2 --vary <b>.strategy=<i>,@x",
                "compare --with =1+1.physical=3 --with <b>.strategy=@x",
                "tune --vary =1+1.physical=1..2 --target =1+1.score>=10% --target <b>.score<=90%",
                "sensitivity --vary ../Zoë.physical --metric =1+1.score",
                "tournament --strategy <i>,@x",
                "solve --for =1+1",
                "options",
            })
    void namesStayText(String line) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of(line.split(" ")));
        arguments.addAll(List.of(Files.writeString(folder.resolve("odd.yaml"), SCENARIO), "--trials", "200"));
        Call plain = Call.of(arguments.toArray());
        assertThat(plain.status()).as(plain.err()).isZero();

        Path out = folder.resolve("out");
        arguments.addAll(List.of("--out", out));
        assertThat(Call.inGerman(arguments.toArray()).out()).isEqualTo(plain.out());
        assertThat(out.resolve("index.html"))
                .content()
                .contains("&lt;script&gt;Zoë")
                .doesNotContain("<script>", "<b>", "<i>", "<u>");
        try (Stream<Path> files = Files.list(out)) {
            for (Path file : files.toList()) {
                assertThat(file.getFileName().toString()).matches("[a-z0-9-]*\\.[a-z-]+");
                if (file.toString().endsWith(".csv")) {
                    assertThat(Files.readString(file)).doesNotContainPattern("(?m)(^|,)\"?[=@]");
                }
            }
        }
    }
}
