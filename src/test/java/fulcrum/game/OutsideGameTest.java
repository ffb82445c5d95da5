package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the manual's game into a jar of its own, and plays it in a Fulcrum that has never seen it. */
class OutsideGameTest {
    @Test
    void risksBattleHasItsKnownOdds(@TempDir Path folder) throws IOException, InterruptedException {
        String page = Files.readString(Path.of("docs/adding-a-game.md"));
        Path sources = Files.createDirectories(folder.resolve("game/risk"));
        Path scenario = Files.writeString(sources.resolve("template.yaml"), block(page, "yaml"));
        Path rules = Files.writeString(sources.resolve("Risk.java"), block(page, "java"));
        Path services = Files.createDirectories(folder.resolve("game/META-INF/services"));
        Files.writeString(services.resolve(Game.class.getName()), "risk.Risk");
        String fulcrum = System.getProperty("java.class.path");
        String jar = folder.resolve("risk.jar").toString();
        tool("javac", "-proc:none", "-cp", fulcrum, rules.toString());
        tool("jar", "cf", jar, "-C", folder.resolve("game").toString(), ".");

        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        fulcrum + File.pathSeparator + jar,
                        "fulcrum.cli.Main",
                        "run",
                        scenario.toString(),
                        "--exact",
                        "--format",
                        "csv")
                .redirectErrorStream(true)
                .start();
        String csv = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(run.waitFor()).as(csv).isZero();
        assertThat(value(csv, "all,blue-loses-both,")).isCloseTo(2890 / 7776.0, within(1e-12));
        assertThat(value(csv, "all,red-loses-both,")).isCloseTo(2275 / 7776.0, within(1e-12));
    }

    private static String block(String page, String language) {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static double value(String csv, String row) {
        return Double.parseDouble(csv.lines()
                .filter(line -> line.startsWith(row))
                .findFirst()
                .orElseThrow()
                .split(",")[2]);
    }
}
