package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Error;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import fulcrum.game.Game;
import fulcrum.game.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The generated schemas, as a real validator reads them. */
class SchemaTest {
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private static List<Error> errors(String game, String yaml) {
        return VALIDATOR.getSchema(Call.of("schema", game).out()).validate(yaml, InputFormat.YAML);
    }

    @Test
    void everyShippedScenarioIsValid() {
        for (Game game : Games.all()) {
            assertThat(errors(game.name(), Games.template(game).text())).isEmpty();
            assertThat(Games.examples(game))
                    .isNotEmpty()
                    .allSatisfy((name, example) ->
                            assertThat(errors(game.name(), example.text())).isEmpty());
        }
    }

    @Test
    void aSchemaIsItselfValid() {
        SchemaLocation draft = SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId());
        for (Game game : Games.all()) {
            String schema = Call.of("schema", game.name()).out();
            assertThat(VALIDATOR.getSchema(draft).validate(schema, InputFormat.JSON))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | rules: {cost.die: 2, cost: {trait: 2}}
            true  | rules.cost.die: 2
            true  | rules:
            true  | conflicts: {attribute: physical, sides: [a, [b, c]], fresh: b}
            true  | characters: {a: {gm: yes, attributes.physical: 3}}
            false | game: oneshot
            false | charcters: {}
            false | rules: {cost: {dye: 2}}
            false | rules: {cost.die: -1}
            false | rules: {pot: nobody}
            false | params: {caution: some}
            false | characters: {a: {attributes: {physical: 2.5}}}
            false | conflicts: [{sides: [a, b], repeat: 0}]
            """)
    void itTellsRightFromWrong(boolean valid, String yaml) {
        assertThat(errors("balance-of-power", yaml).isEmpty()).isEqualTo(valid);
    }

    @Test
    void initLinksASchemaBesideTheFileAndOverwritesNone(@TempDir Path folder) throws IOException {
        Call.of("init", "OneShot", folder.resolve("my.yaml"));
        Path schema = folder.resolve("oneshot.schema.json");
        assertThat(folder.resolve("my.yaml"))
                .content()
                .startsWith("# yaml-language-server: $schema=oneshot.schema.json\n");
        assertThat(schema).hasContent(Call.of("schema", "oneshot").out());
        Files.writeString(schema, "mine");
        assertThat(Call.of("init", "oneshot", folder.resolve("other.yaml")).status())
                .isZero();
        assertThat(schema).hasContent("mine");
    }
}
