package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each recipe to the answer that its text derives by hand, written as "`first.win` is 3/4". */
class CookbookTest {
    private static final Pattern ANSWER = Pattern.compile("`([\\w.-]+)`\\s+is\\s+(\\d+(?:/\\d+)?)");

    @TempDir
    Path folder;

    static Stream<Named<ManualPage>> recipes() {
        ManualPage page = ManualPage.read(Path.of("docs/cookbook.md"));
        return Pattern.compile("(?m)^## ")
                .splitAsStream(page.text())
                .skip(1)
                .map(text -> Named.of(text.lines().findFirst().orElseThrow(), new ManualPage(page.file(), text)));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void givesTheAnswerShown(ManualPage recipe) throws IOException {
        List<Path> files = new ArrayList<>();
        for (ManualPage.Block block : recipe.blocks()) {
            if (block.file().isPresent()) {
                files.add(Files.writeString(folder.resolve(block.file().get()), block.text()));
            }
        }
        String answers = ANSWER.matcher(recipe.text())
                .results()
                .map(answer -> answer.group(1) + "=" + answer.group(2))
                .collect(Collectors.joining(" "));
        assertThat(answers).isNotEmpty();
        Examples.assertExactly(Scenario.read(Source.file(files.get(files.size() - 1))), answers);
    }
}
