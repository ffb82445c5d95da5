package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleGamesTest {
    @TempDir
    Path folder;

    static Set<String> games() {
        return Games.exampleGames().keySet();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCopyIsWholeAndPlays(String game) throws IOException {
        Path copy = folder.resolve("mine");
        assertThat(Call.of("init", "--rules", copy, "--example", game).status()).isZero();
        try (Stream<Path> shipped = Files.list(Path.of("scenarios", game))) {
            assertThat(shipped).allSatisfy(file -> {
                Path copied = copy.resolve(file.getFileName());
                assertThat(copied).hasSameTextualContentAs(file);
                if (file.toString().endsWith(".yaml")) {
                    Call run = Call.of("run", copied, "--trials", "100");
                    assertThat(run.status()).as(run.err()).isZero();
                }
            });
        }
    }

    @Test
    void theyAreListedAndNoFolderIsOverwritten() {
        assertThat(Call.of("init", "--rules", "--example").err()).contains("cards", "d20", "volley");
        assertThat(Call.of("init", "--rules", folder, "--example", "pig").err()).contains("already there");
        assertThat(folder).isEmptyDirectory();
    }
}
