package fulcrum.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a file says, however it was typed or pasted. */
class TypingTest {
    private static Node.Mapping read(Source source) {
        Mistakes mistakes = new Mistakes();
        Node.Mapping root = Draft.of(source, mistakes).root();
        mistakes.refuseIfAny();
        return root;
    }

    private static Node.Mapping read(String text) {
        return read(Source.text("test.yaml", text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {<<: *whole, stats.speed: 2}           | {stats: {speed: 2, strength: 5}, weapon: axe}
            {<<: *dotted, stats: {speed: 2}}       | {stats: {speed: 2, strength: 6}}
            {<<: *dotted, stats.speed: 2}          | {stats: {speed: 2, strength: 6}}
            {<<: [*dotted, *whole]}                | {stats: {speed: 8, strength: 6}, weapon: axe}
            {<<: [*whole, *dotted]}                | {stats: {speed: 9, strength: 5}, weapon: axe}
            {<<: {<<: *whole, stats.speed: 3}}     | {stats: {speed: 3, strength: 5}, weapon: axe}
            # As in any YAML, a key of the same name replaces the whole of what was copied.
            {<<: *whole, stats: {speed: 2}}        | {stats: {speed: 2}, weapon: axe}
            """)
    void aMapsOwnKeysOverrideThoseThatItCopies(String typed, String meant) {
        Node.Mapping file = read("""
                characters:
                  a: &whole {stats: {speed: 9, strength: 5}, weapon: axe}
                  b: &dotted {stats.speed: 8, stats.strength: 6}
                  c: %s
                """.formatted(typed));
        Node.Mapping characters = (Node.Mapping) file.find("characters").orElseThrow();
        assertThat(characters.find("c").orElseThrow().yaml()).isEqualTo(meant);
    }

    @Test
    void aKeyOfItsOwnIsStillNotGivenTwice() {
        assertThatThrownBy(() -> read("rules: {<<: {a: 1}, cost.die: 2, cost: {die: 3}}"))
                .hasMessageContaining("`die` is given twice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Null", "null", "NULL"})
    void nullCanBeAName(String name) {
        String scenario = """
                game: oneshot
                weapons: {NAME: {type: heavy, power: 9}, club: {type: heavy, power: 4}}
                characters: {NAME: {weapon: NAME}, orc: {weapon: club}}
                conflicts: [{sides: [NAME, orc]}]
                """;
        assertThat(List.copyOf(Examples.exactly(Examples.read(scenario.replace("NAME", name)))
                        .values()))
                .isEqualTo(List.copyOf(Examples.exactly(Examples.read(scenario.replace("NAME", "ann")))
                        .values()));
    }

    @Test
    void evenIfAnotherFileGivesIt(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("arms.yaml"), "weapons: {Null: {power: 9}}");
        Path file = Files.writeString(folder.resolve("duel.yaml"), "include: arms.yaml\nweapon: Null\nrules: ~");
        Node.Mapping root = read(Source.file(file));
        assertThat(root.find("weapon").map(Node::shown)).contains("Null");
        assertThat(root.find("rules")).isEmpty();
    }

    @Test
    void otherwiseNullIsNothing() {
        assertThat(read("rules: null").find("rules")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0x200B, 0x2060, 0xFEFF, 0x00AD, 0x200E, 0x202C})
    void aCharacterThatCannotBeSeenIsIgnored(int unseen) {
        String pasted = "weapons:_\n_  axe:_ {po_wer_: 4_, type: _heavy}\n_\n_# a comment";
        assertThat(read(pasted.replace("_", Character.toString(unseen))).yaml())
                .isEqualTo("{weapons: {axe: {power: 4, type: heavy}}}");
    }

    @Test
    void aJoinerStaysInANameButMakesNoDifferenceToIt() {
        String name = "po" + Character.toString(0x200D) + "wer";
        Name read = read(name + ": 1").entries().get(0).name();
        assertThat(read.text()).isEqualTo(name);
        assertThat(read.key()).isEqualTo("power");
    }

    @Test
    void aLetterThatOnlyLooksRightIsNamed() {
        assertThat(Words.unknown("setting", "p" + Character.toString(0x043E) + "wer", List.of("power")))
                .endsWith("Did you mean `power`? What you typed holds U+043E, CYRILLIC SMALL LETTER O.");
    }
}
