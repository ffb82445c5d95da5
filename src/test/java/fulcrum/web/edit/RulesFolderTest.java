package fulcrum.web.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesFolderTest {
    private static final String RULES = """
            table armoury:
                reach = 1
                | name | reach |
                | club | 1 |
                | pike | 3 |
            character:
                tool = "club" in armoury
            conflict:
                for c in everyone where roll d4 <= c.tool.reach: win c
            """;

    @TempDir
    Path root;

    @Test
    void aBareRulesFileOpensAsANewScenarioThatSavingCreates() throws IOException {
        Files.writeString(root.resolve("g.yaml"), "someone else's");
        Folder folder = Folder.around(Files.writeString(root.resolve("g.rules"), RULES));
        assertThat(folder.chosen()).contains("g-2.yaml");
        String text = folder.read("g-2.yaml");
        assertThat(folder.holds("g-2.yaml", text)).isFalse();

        folder.replace(new Original("g-2.yaml", text, null), text + "sessions: 2\n");
        assertThat(Scenario.read(Source.file(root.resolve("g-2.yaml"))).sessions())
                .isEqualTo(2);
        assertThat(root.resolve("g.rules")).hasContent(RULES);
    }

    @Test
    void aFieldOffersTheRowsOfItsTableWhateverThatIsCalled() throws IOException {
        Scenario scenario = Scenario.read(Source.file(Files.writeString(root.resolve("g.rules"), RULES)));
        assertThat(scenario.game()
                        .namesFor(scenario, scenario.resolve("first.tool").field()))
                .containsExactly("club", "pike");
    }

    @Test
    void namingOtherRulesPlaysThoseRules() throws IOException {
        Files.writeString(root.resolve("g.rules"), RULES);
        Files.writeString(root.resolve("h.rules"), RULES.replace("d4", "d8"));
        String text = Games.twoWithDefaults("g.rules");
        Files.writeString(root.resolve("g.yaml"), text);
        Edits edits = new Edits(new Original("g.yaml", text, null), text.replace("g.rules", "h.rules"), List.of());
        Scenario played =
                new EditedScenario(Folder.of(root), edits).invocation().scenario();
        assertThat(played.rulesFile().orElseThrow().text()).contains("roll d8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../g.rules", "a/../../g.rules", ".g.rules", "g.rules.sh"})
    void rulesAndSheetsAreWrittenOnlyInTheFolder(String name) throws IOException {
        Folder folder = Folder.of(Files.createDirectory(root.resolve("inner")));
        assertThatThrownBy(() -> folder.create(name, RULES)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> folder.addSheet(name.replace("rules", "csv"), new byte[1]))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void aPipedScenarioNamesItsRulesInFull() throws IOException {
        Path rules = Files.writeString(root.resolve("g.rules"), RULES);
        assertThat(Invocation.spelledOut(Scenario.read(Source.file(rules))).before())
                .contains(rules.toAbsolutePath().toString());
    }
}
