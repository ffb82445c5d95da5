package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"balance-of-power", "OneShot"})
    void aNewFileIsSoundAndIsNeverOverwritten(String game) throws IOException {
        Path file = folder.resolve("my.yaml");
        assertThat(Call.of("init", game, file).status()).isZero();
        assertThat(Call.of("check", file).out()).contains("No mistakes.");
        Files.writeString(file, "mine");
        assertThat(Call.of("init", game, file).err()).contains("already there");
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"balance-of-power", "oneshot"})
    void theListedStrategiesCanBePasted(String game) throws IOException {
        String listed = Call.of("strategies", game).out();
        Files.writeString(
                folder.resolve("pasted.yaml"),
                listed.substring(listed.indexOf("\nstrategies:"), listed.indexOf("\nDecisions and")));
        Path file = Files.writeString(
                folder.resolve("my.yaml"), Call.of("init", game).out() + "\ninclude: pasted.yaml\n");
        assertThat(Call.of("check", file).out()).contains("No mistakes");
    }

    @Test
    void theNextCommandCanBePastedWhateverTheFileIsCalled() {
        assertThat(Call.of("init", "oneshot", folder.resolve("Tom's game.yaml")).err())
                .contains("Next: fulcrum run '", "Tom'\\''s game.yaml'");
    }

    @Test
    void aShippedScenarioCanBeStartedFrom() throws IOException {
        assertThat(Call.of("init", "balance-of-power", "--example", "Duel").out())
                .isEqualTo(Files.readString(Path.of("scenarios/balance-of-power/duel.yaml")));
        assertThat(Call.of("init", "balance-of-power", "--example", "dual").err())
                .contains("Did you mean `duel`?");
    }

    @Test
    void aRulingIsNeverListedAsAWrittenRule() {
        assertThat(Call.of("rules", "balance-of-power", "--format", "csv").lines())
                .anyMatch(line -> line.matches("rules,pot,loser,.*,ruling,.*"))
                .anyMatch(line -> line.matches("rules,cost.die,1,.*,written,.*"));
    }

    @Test
    void aMistypedCommandGetsASuggestion() {
        assertThat(Call.of("reprot").err()).contains("Did you mean report?");
    }
}
