package fulcrum.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each file under {@code src/test/resources/rules}, whose comments say what must come of it.
 *
 * <ul>
 *   <li>{@code #: YAML} is a line of its scenario. With none, it is played alone.
 *   <li>{@code #= first.hp=7/2} gives metrics, and {@code #= 7/2} the one that its line tracks.
 *   <li>{@code #! TEXT} is in the one message about its line, and {@code #~ TEXT} anywhere in the refusal.
 * </ul>
 */
class LanguageTest {
    static final Path FOLDER = Path.of("src/test/resources/rules");

    private static final int TRIALS = 20_000;

    static List<Path> answers() throws IOException {
        return Stream.concat(in("answers").stream(), in("games").stream()).toList();
    }

    static List<Path> mistakes() throws IOException {
        return in("mistakes");
    }

    @ParameterizedTest
    @MethodSource
    void answers(Path file) throws IOException {
        String text = Files.readString(file);
        String figures = Stream.concat(
                        marked(text, "=").stream(),
                        Pattern.compile("track (\\w+) .*#= (\\S+)")
                                .matcher(text)
                                .results()
                                .map(line -> "all." + line.group(1) + "=" + line.group(2)))
                .collect(Collectors.joining(" "));
        Scenario scenario = scenario(file);
        Examples.assertExactly(scenario, figures);

        Compiled compiled = scenario.compile(Play.AS_WRITTEN);
        Map<String, Double> exact = Examples.exactly(compiled);
        Totals totals = Sampler.of(compiled.program()).play(7, 0, TRIALS, 1, Progress.IGNORED);
        assertThat(exact).hasSameSizeAs(Examples.exactly(scenario));
        for (int i = 0; i < compiled.metrics().size(); i++) {
            String name = compiled.metrics().get(i).name();
            assertThat(compiled.value(i, totals::mean).orElseThrow())
                    .as("sampled %s", name)
                    .isCloseTo(exact.get(name), within(5 * Examples.standardError(totals, i) + 1e-8));
        }
        assertThat(Narrator.tell(scenario.compile().program(), 1, 1).lines()).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource
    void mistakes(Path file) throws IOException {
        String text = Files.readString(file);
        List<Consumer<Compiled>> drivers = List.of(
                Examples::exactly, compiled -> Sampler.of(compiled.program()).play(7, 0, TRIALS, 1, Progress.IGNORED));
        for (Consumer<Compiled> driver : drivers) {
            Throwable refusal =
                    catchThrowable(() -> driver.accept(scenario(file).compile(Play.AS_WRITTEN)));

            assertThat(refusal).isInstanceOf(Refusal.class);
            SoftAssertions.assertSoftly(softly -> {
                marked(text, "~").forEach(part -> softly.assertThat(refusal).hasMessageContaining(part));
                List<String> lines = text.lines().toList();
                for (int i = 0; i < lines.size(); i++) {
                    Matcher wanted = Pattern.compile("#! (.*)").matcher(lines.get(i));
                    String place = file + ":" + (i + 1) + ":";
                    List<String> told = refusal.getMessage()
                            .lines()
                            .filter(line -> line.startsWith(place))
                            .toList();
                    softly.assertThat(told).as(place).hasSize(wanted.find() ? 1 : 0);
                    told.stream()
                            .filter(unused -> wanted.find(0))
                            .forEach(line -> softly.assertThat(line).contains(wanted.group(1)));
                }
            });
        }
    }

    private static Scenario scenario(Path file) throws IOException {
        List<String> yaml = marked(Files.readString(file), ":");
        return Scenario.read(
                yaml.isEmpty()
                        ? Source.file(file)
                        : Source.text(
                                "game: " + file.getFileName() + "\n" + String.join("\n", yaml),
                                file.resolveSibling("case.yaml"),
                                FOLDER));
    }

    private static List<String> marked(String text, String mark) {
        return text.lines()
                .filter(line -> line.startsWith("#" + mark + " "))
                .map(line -> line.substring(3))
                .toList();
    }

    private static List<Path> in(String folder) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
            return files.sorted().toList();
        }
    }
}
