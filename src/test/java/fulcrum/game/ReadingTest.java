package fulcrum.game;

import static fulcrum.game.Examples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    static final String DUEL = """
            game: balance-of-power
            characters:
              ana: {attributes: {physical: 4, mental: 2}, strategy: bold}
              bo: {attributes: {physical: 3}, gm: true}
            strategies:
              bold: {spend: [buy max, trait if odds < 70%]}
            conflicts:
              - {name: ambush, attribute: physical, sides: [ana, bo]}
              - {attribute: physical, sides: [bo, ana]}
            """;

    static Stream<String> inputs() throws IOException {
        return Files.readAllLines(Examples.CASES.resolve("inputs.csv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void filesAsPeopleTypeThem(String row) throws IOException {
        String[] cells = row.split(",");
        Source source = Source.file(Examples.CASES.resolve("inputs").resolve(cells[0]));
        if (cells[1].equals("same")) {
            Map<String, Double> metrics = Examples.exactly(Scenario.read(source));
            Examples.expected(cells[2].replace(".expected.csv", ""))
                    .forEach((name, value) -> assertThat(metrics.get(name)).isCloseTo(value, within(1e-7)));
        } else {
            assertThatThrownBy(() -> Scenario.read(source))
                    .isInstanceOf(InvalidScenario.class)
                    .hasMessageContainingAll(cells[2].split("\\|"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game: balance-of-power | game: balanse of power | Did you mean `balance-of-power`
            game: balance-of-power | title: nothing | which game
            characters: | charactors: | test.yaml:2:1: there is no section `charactors`. Did you mean `characters`
            bo: | Ana: | given twice
            bo: | all: | the name `all`
            physical: 3 | physical: 3.5 | whole number
            physical: 3 | physical: −3 | at least 0, not −3
            physical: 3 | physical: | needs a whole number
            physical: 3 | physical: 3, power: 2 | name of a metric
            gm: true | gm:true | space after the colon
            gm: true | gm: true, power: 3 | gm-power
            gm: true | start-die: d10 | not on the ladder
            gm: true | wounds: {social: 1} | no Attribute `social`
            gm: true | strategy: thirfty | Did you mean `thrifty`
            [ana, bo] | [ana, ana] | on both sides
            [ana, bo] | [ana, []] | empty list
            [ana, bo] | [ana] | at least 2
            [ana, bo] | ana vs bo | Write a list as `[one, another]`
            gm: true | physical: 3 | indented under `attributes` or `wounds`
            gm: true | traits: [brave] | The first is a whole number
            gm: true | con: 1 | Did you mean `convictions`
            [ana, bo] | [bo, ana], simple: true | a player, then
            name: ambush | repeat: 0 | at least 1
            name: ambush | repeat: 1000000 | the limit is 1000000
            name: ambush | fresh: boo | Did you mean `bo`
            70% | 70 | test.yaml:6:43: `odds` lies between 0 and 1, so a `%` is missing
            odds < 70% | chance(40) | from 0 to 1
            odds < 70% | chance(0,4) | comma
            odds < 70% | successes > 1 | only in settle
            odds < 70% | dice = 1 | write `==`
            odds < 70% | 1 < dice < 3 | do not chain
            odds < 70% | mn(dice, 2) | Did you mean `min`
            if odds < 70% | if | the line ends
            buy max | buy -1 | at least 1
            buy max | bye max | Did you mean `buy`
            buy max | !buy max | leading `!`
            buy max | *buy | quotes
            {spend: | {extends: bold, spend: | extends itself
            {spend: | {advance: raise wits, spend: | no Attribute `wits`
            """)
    void aMistakeIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(DUEL.replace(right, wrong)))
                .isInstanceOf(InvalidScenario.class)
                .hasMessageContaining(message);
    }

    @Test
    void allMistakesComeInOneGo() {
        String wrong = DUEL.replace("odds", "ods")
                        .replace("[bo, ana]", "[bo, anna]")
                        .replace("physical, sides: [ana", "mental, sides: [ana")
                + "rules: {pot: looser, cost: {die: -1}}\n";

        assertThatThrownBy(() -> read(wrong))
                .isInstanceOfSatisfying(
                        InvalidScenario.class,
                        invalid -> assertThat(invalid.mistakes())
                                .extracting(mistake -> mistake.at().line())
                                .containsExactly(6, 8, 9, 10, 10));
    }

    @Test
    void hostileSizesAreRefused() {
        String bomb = IntStream.range(0, 12)
                .mapToObj(i -> "a%d: &a%d [%s]\n".formatted(i + 1, i + 1, ("*a" + i + ", ").repeat(9)))
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));

        assertThatThrownBy(() -> read(bomb)).hasMessageContaining("100000 values");
        assertThatThrownBy(() -> read("a: " + "[".repeat(10_000))).hasMessageContaining("nested");
        assertThatThrownBy(() -> read("#".repeat(1_000_001))).hasMessageContaining("limit");
        assertThatThrownBy(() -> read(DUEL.replace("odds", "(".repeat(400) + "odds")))
                .hasMessageContaining("nested");
        assertThatThrownBy(() -> read(DUEL + "sessions: 1e999999999")).hasMessageContaining("too many digits");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost.die | rules.cost.die | 1
            Heal | rules.heal | between-conflicts
            ana.physical | characters.ana.attributes.physical | 4
            ana.wounds.mental | characters.ana.wounds.mental | 0
            ana.start die | characters.ana.start-die | d6
            mental | characters.ana.attributes.mental | 2
            ambush.repeat | conflicts.ambush.repeat | 1
            conflicts.1.sides | conflicts.ambush.sides | [ana, bo]
            2.attribute | conflicts.2.attribute | physical
            bold.spend | strategies.bold.spend | [buy max, trait if odds < 70%]
            """)
    void segmentsMayBeLeftOut(String typed, String path, String value) {
        Slot slot = read(DUEL).resolve(typed);

        assertThat(slot.path()).isEqualTo(path);
        assertThat(slot.shown()).isEqualTo(value);
    }

    @Test
    void textPastedFromAPageIsReadOrToldWhatToRemove() {
        assertThat(read(DUEL.replace(' ', '\u00a0')).yaml())
                .isEqualTo(read(DUEL).yaml());
        assertThatThrownBy(() -> read("```yaml\n" + DUEL + "```\n")).hasMessageContainingAll("test.yaml:1:1", "fence");
    }

    @Test
    void aBadOverrideIsRefused() {
        assertThatThrownBy(() -> read(DUEL, "physical=3"))
                .hasMessageContainingAll("ambiguous", "ana.attributes.physical", "bo.attributes.physical");
        assertThatThrownBy(() -> read(DUEL, "ana.phisical=3")).hasMessageContaining("Did you mean `ana.physical`");
        assertThatThrownBy(() -> read(DUEL, "cost=3")).hasMessageContaining("rules.cost.die");
        assertThatThrownBy(() -> read(DUEL, "ladder=d8,d10")).hasMessageContaining("not on the ladder");
        assertThatThrownBy(() -> read(DUEL, "cost.wound=0"))
                .hasMessageContainingAll("rules.cost.wound=0", "at least 1");
    }

    @Test
    void overridesLeaveTheOriginalAloneAndCanBeWrittenOut() {
        Scenario original = read(DUEL);
        Scenario changed = original.set(
                "bo.count=2", "bo.strategy=all-in", "2.repeat=2", "bold.spend=buy 2 if min(dice, 3) < 1", "title=a: b");

        assertThat(original.characters()).hasSize(2);
        assertThat(changed.characters()).extracting(Actor::name).containsExactly("ana", "bo-1", "bo-2");
        assertThat(Examples.exactly(read(changed.yaml()))).isEqualTo(Examples.exactly(changed));
    }

    @Test
    void includesMergeMapsAndReplaceLists(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("base.yaml"), DUEL + "rules: {cost: {die: 2, trait: 2}}");
        Files.writeString(
                folder.resolve("house.yaml"), "rules: {cost.trait: 3, cost.wound: 3}", StandardCharsets.UTF_16);
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                include: [base.yaml, house.yaml]
                rules.cost.wound: 4
                characters: {Ana: {attributes: {mental: 5}}}
                conflicts: {attribute: physical, sides: [ana, bo]}
                """);
        Scenario scenario = Scenario.read(Source.file(file, folder));

        assertThat(Stream.of("cost.die", "cost.trait", "cost.wound", "ana.physical", "ana.mental")
                        .map(path -> scenario.resolve(path).shown()))
                .containsExactly("2", "3", "4", "4", "5");
        assertThat(scenario.conflicts()).hasSize(1);
    }

    @Test
    void anIncludeCannotLeaveTheRoot(@TempDir Path folder) throws IOException {
        Path root = Files.createDirectory(folder.resolve("root"));
        Files.createSymbolicLink(root.resolve("link.yaml"), Files.writeString(folder.resolve("outside.yaml"), DUEL));

        for (String name : List.of("../outside.yaml", "link.yaml")) {
            assertThatThrownBy(() -> Scenario.read(Source.text("include: " + name, root.resolve("mine.yaml"), root)))
                    .hasMessageContaining("outside the scenario's folder");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "<b>", "../x", "Zoë", "St.John", "Dr. No", "Old Tom", "7"})
    void anyNameStaysAsItWasTyped(String name) {
        Scenario scenario = read(DUEL.replace("ana", "'" + name + "'"), name + ".mental=5");

        assertThat(Examples.exactly(read(scenario.yaml()))).containsEntry(name + ".mental", 5.0);
    }

    @Test
    void savedAnalysesKeepTheirDottedKeys() {
        Scenario scenario = read(DUEL + "sweep: {cost.die: 1..3}\ntrials: 1,000,000");

        assertThat(scenario.saved("sweep").map(Node::yaml)).contains("{cost.die: 1..3}");
        assertThat(scenario.find(Format.TRIALS)).contains(1_000_000L);
    }
}
