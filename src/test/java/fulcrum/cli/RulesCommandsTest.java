package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that start, check, list and tell a designer's own game. */
class RulesCommandsTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private List<String> notes(String rules) throws IOException {
        Call call = Call.of("check", write("g.rules", rules));
        assertThat(call.status()).as(call.err()).isZero();
        return call.err()
                .lines()
                .map(line -> line.replaceFirst(".*?g\\.rules:(\\d+):\\d+:", "$1"))
                .toList();
    }

    private Path starter() {
        assertThat(Call.of("init", "--rules", folder.resolve("my brawl")).status())
                .isZero();
        return folder.resolve("my brawl.yaml");
    }

    @Test
    void theStarterGameHasNothingToNoteAndIsNeverOverwritten() throws IOException {
        Call check = Call.of("check", starter());
        assertThat(check.out()).contains("No mistakes.");
        assertThat(check.err()).isEmpty();

        write("my brawl.rules", "mine");
        assertThat(Call.of("init", "--rules", folder.resolve("my brawl")).err()).contains("already there");
        assertThat(folder.resolve("my brawl.rules")).hasContent("mine");
    }

    @Test
    void aGameIsNamedByItsRulesOrByAScenario() throws IOException {
        Path scenario = starter();
        Path rules = folder.resolve("my brawl.rules");
        for (Path file : List.of(scenario, rules)) {
            assertThat(Call.of("rules", file).out()).contains("surge-bonus", "NAME.grit", "all.rounds");
            assertThat(Call.of("strategies", file).out()).contains("thrifty", "attack lowest foe.hp");
            assertThat(Call.of("schema", file).out()).contains("surge-bonus");
            assertThat(Call.of("rules", file, "--source").out()).isEqualTo(Files.readString(rules));
        }
    }

    @Test
    void aNewScenarioFindsItsRulesFromAnotherFolder() throws IOException {
        starter();
        Path scenario = Files.createDirectory(folder.resolve("tries")).resolve("a.yaml");
        Call.of("init", folder.resolve("my brawl.rules"), scenario);
        assertThat(Call.of("check", scenario).out()).contains("No mistakes");
    }

    @Test
    void aResultKeepsTheRulesThatWerePlayed() {
        assertThat(Call.of("run", starter(), "--trials", "10", "--format", "json")
                        .out())
                .contains("my brawl.rules", "rule strike(attacker, foe, bonus)");
    }

    @Test
    void aBareRulesFileIsWhatCommandsAreGiven() throws IOException {
        Path rules = write("g.rules", "conflict: end\n");
        assertThat(Scenario.read(Source.file(rules)).file()).isEqualTo(rules.toString());
    }

    @Test
    void aGameWithOneSideRanksItsStrategiesAlone() throws IOException {
        write("g.rules", """
                conflict:
                    for c in everyone:
                        if roll d4 > (1 if way(c) == "road" else 3): lose c
                decision way(me):
                    option road
                    option ford
                strategy wet:
                    way: ford
                """);
        Path scenario = write("g.yaml", "game: g.rules\ncharacters: {a: {}}\nconflicts: [{sides: [a]}]\n");
        assertThat(Call.of("tournament", scenario, "--exact", "--format", "csv").lines())
                .containsSubsequence(
                        "wet,,first,0.75,0.75,0.75", "random,,first,0.5,0.5,0.5", "default,,first,0.25,0.25,0.25");
    }

    @Test
    void sensitivityStepsTablesOrElseCharacters() throws IOException {
        String conflict = "conflict:\n    for c in everyone where roll d6 <= %s: win c\n";
        Path plain = write("a.rules", "character:\n    luck = 3\n" + conflict.formatted("c.luck"));
        assertThat(Call.of("sensitivity", plain, "--exact").out()).contains("first.luck");
        Path table = write(
                "b.rules",
                "table charms:\n    luck = 1\n    | name | luck |\n    | paw | 3 |\n"
                        + conflict.formatted("first(charms).luck"));
        assertThat(Call.of("sensitivity", table, "--exact").out()).contains("paw.luck");
    }

    @Test
    void checkNotesWhatIsNeverUsedOrReached() throws IOException {
        assertThat(notes("""
                        settings:
                            spare = 1
                            gritty = false
                        character:
                            hp = 3
                            removed means hp == 0
                        conflict:
                            for c in everyone:
                                act(c)
                                if roll d6 > 6:
                                    if roll d2 == 1: c.hp = 0
                                if gritty: c.hp = 1
                            for c in cast where c.removed: c.hp = 1
                        decision act(me):
                            option wait
                            option rest: me.hp += 1
                            option flee if me.hp > 50
                        rule forgotten(): return 1
                        """))
                .satisfiesExactly(
                        note -> assertThat(note).isEqualTo("2 nothing reads `spare`."),
                        note -> assertThat(note).startsWith("10 this `if` never held"),
                        note -> assertThat(note).startsWith("13 this loop asks for removed characters"),
                        note -> assertThat(note).startsWith("17 the option `flee` was never legal"),
                        note -> assertThat(note).isEqualTo("18 nothing calls the rule `forgotten`."));
    }

    @Test
    void aBranchThatOnlyAStrategyReachesIsNotNoted() throws IOException {
        assertThat(notes("""
                        conflict:
                            for c in everyone:
                                if size(1) > 0: act(c)
                        rule size(n):
                            if n > 1: return 2
                            return 1
                        decision act(me):
                            option wait
                            option go
                        strategy default:
                            act: go if size(2) == 2
                        """)).isEmpty();
    }

    @Test
    void checkLooksInOptionsThatNoStrategyTakes() throws IOException {
        String game = """
                character:
                    hp = 3
                conflict:
                    for c in everyone: act(c)
                decision act(me):
                    option wait
                    option gamble:
                        let share = %s
                        me.hp = share
                """;
        Call fraction = Call.of("check", write("g.rules", game.formatted("me.hp / 2")));
        assertThat(fraction.status()).isEqualTo(2);
        assertThat(fraction.err()).contains("g.rules:9:");
        assertThat(String.join("\n", notes(game.formatted("floor(6 / (roll d2 - 1))"))))
                .contains("at random", "divides by zero");
    }

    @Test
    void aTraceTellsFacesLuckAndChangesWithTheirPlaces() throws IOException {
        Path rules = write("g.rules", """
                character:
                    hp = 3
                conflict:
                    act(first(everyone))
                decision act(me):
                    option wait
                    option heal: mend(me)
                rule mend(c):
                    c.hp += roll 3d1kh2
                    say "{c} feels better."
                strategy default:
                    act: heal if chance(99.99%)
                """);
        assertThat(Call.of("trace", rules).lines().stream()
                        .map(line -> line.strip().replaceAll(" +", " ")))
                .containsSubsequence(
                        "in a strategy's line, a chance of 0.9999 comes up g.rules:12",
                        "first chooses heal, by the line `heal if chance(99.99%)` g.rules:7",
                        "mend(first) g.rules:7",
                        "3d1kh2 shows 2 (1 dropped, 1, 1) g.rules:9",
                        "first.hp goes from 3 to 5 g.rules:9",
                        "first feels better.");
        assertThat(Call.of("trace", rules, "--brief").out())
                .contains("feels better")
                .doesNotContain("g.rules:");
    }
}
