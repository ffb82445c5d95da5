package fulcrum.web.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import fulcrum.web.Duel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditedScenarioTest {
    private static final Edits STRONGER = Duel.moved(Map.of(Duel.PHYSICAL, "6"));

    @TempDir
    Path outside;

    private Path root;
    private Path file;

    @BeforeEach
    void write() throws IOException {
        root = Files.createDirectory(outside.resolve("mine"));
        file = Duel.write(root);
    }

    @Test
    void aControlThatIsBackAtItsDefaultWritesNothing() {
        assertThat(edited(Duel.moved(Map.of("rules.cost.die", "1"))).source().text())
                .isEqualTo(Duel.TEXT);
    }

    @Test
    void aValueCanStayBehindWhenTheSettingThatItFollowsMoves() {
        EditedScenario edited =
                edited(Duel.moved(Map.of("rules.start-die", "d8", "characters.knight.start-die", "d6")));
        assertThat(edited.invocation().scenario().resolve("brogan.start-die").shown())
                .isEqualTo("d8");
        assertThat(edited.invocation().scenario().resolve("knight.start-die").shown())
                .isEqualTo("d6");
    }

    @Test
    void anEmptyValueIsLeftOutWithTheMapsThatHeldNothingElse() {
        String text = Duel.TEXT + "rules:\n  cost:\n    die: 2  # dear\n";
        Edits edits = new Edits(STRONGER.original(), text, List.of(new Move("rules.cost.die", "", null)));
        assertThat(edited(edits).source().text()).isEqualTo(Duel.TEXT + "    # dear\n");
    }

    @Test
    void aValueThatAnIncludedFileGivesCannotBeLeftOut() {
        Edits edits = new Edits(
                new Original("more.yaml", "", null), "include: duel.yaml\n", List.of(new Move("trials", "", null)));
        assertThat(edited(edits).unwritten()).containsOnlyKeys("trials");
        assertThatThrownBy(edited(edits)::playable).hasMessageContaining("trials");
    }

    @Test
    void theCommandOverridesWhatItCanAndOtherwiseCarriesTheScenario() throws IOException {
        assertThat(command(Duel.typed(Duel.TEXT.replace("A duel", "It's on"))))
                .isEqualTo("fulcrum run " + file + " --set 'title=It'\\''s on'");
        assertThat(command(Duel.typed(Duel.TEXT.replace("knight", "squire"))))
                .startsWith("printf %s 'game: ")
                .contains("squire")
                .endsWith("' | fulcrum run /dev/stdin");
        Files.writeString(file, "# Changed on disk.\n" + Duel.TEXT);
        assertThat(command(STRONGER)).startsWith("printf").contains("physical: 6");
    }

    /** A pin and a piped command both rest on this. */
    @ParameterizedTest
    @MethodSource("fulcrum.game.Games#all")
    void aScenarioSpelledOutAsOneTextHasTheSameValues(Game game) {
        assertThat(Games.examples(game).values()).isNotEmpty().allSatisfy(example -> {
            Scenario scenario = Scenario.read(example);
            Scenario copy = Scenario.read(Source.text("copy", scenario.yaml()));
            assertThat(Values.byPath(copy).keySet())
                    .isEqualTo(Values.byPath(scenario).keySet());
            assertThat(Values.changed(copy, scenario)).isEmpty();
        });
    }

    @Test
    void aShippedScenarioIsPipedAndNeverSavedOver() {
        Edits shipped = new Edits(new Original(Duel.NAME, Duel.TEXT, "balance-of-power"), Duel.TEXT, List.of());
        assertThat(command(shipped)).isEqualTo("fulcrum init balance-of-power --example duel | fulcrum run /dev/stdin");
        assertThatThrownBy(() -> save(shipped)).isInstanceOf(Refusal.class);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsALinkAndThePermissionsAndLeavesNothingElse() throws IOException {
        Path real = Files.move(file, root.resolve("real.yaml"));
        Files.createSymbolicLink(file, real);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));

        save(STRONGER);

        assertThat(file).isSymbolicLink();
        assertThat(real).hasContent(Duel.TEXT.replace("physical: 4", "physical: 6"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("real.yaml", Duel.NAME);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutOfTheFolderIsNeitherReadNorWritten() throws IOException {
        Path elsewhere = Files.move(file, outside.resolve("elsewhere.yaml"));
        Files.createSymbolicLink(file, elsewhere);

        assertThatThrownBy(() -> Folder.of(root).read(Duel.NAME)).hasMessageContaining("outside");
        assertThatThrownBy(() -> save(STRONGER)).isInstanceOf(Refusal.class);
        assertThat(elsewhere).hasContent(Duel.TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {Duel.NAME, "../out.yaml", "..\\out.yaml", ".hidden.yaml", "run.sh", "", "a\0.yaml"})
    void aNewFileIsAScenarioInTheFolderAndReplacesNothing(String name) {
        assertThatThrownBy(() -> Folder.of(root).create(name, "title: New")).isInstanceOf(Refusal.class);
        assertThat(file).hasContent(Duel.TEXT);
        assertThat(root.toFile().list()).containsExactly(Duel.NAME);
        assertThat(outside.toFile().list()).containsExactly("mine");
    }

    private EditedScenario edited(Edits edits) {
        return new EditedScenario(Folder.of(root), edits);
    }

    private void save(Edits edits) {
        Folder.of(root).replace(edits.original(), edited(edits).source().text());
    }

    private String command(Edits edits) {
        return edited(edits).invocation().command("run", List.of());
    }
}
