package fulcrum.rules.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.game.Actor;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.rules.oracle.Branching.Way;
import fulcrum.rules.oracle.PlainTrial.Ending;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The short cuts that the compiler takes for large fights, against the plain interpreter, which takes none. */
class CrowdsAgreeTest {
    private static final String GAME = """
            game "Crowd"
            scene:
                level = 1
            character:
                hp = 3
                mana = 0
                removed means hp <= 0
            conflict:
                let seats = shuffled(sides)
                let luck = roll d3
                repeat 2:
                    for c in %s while contested:
                        act(c, luck)
            decision act(me, luck):
                option hit foe in me.foes:
                    %s
                option heal friend in me.side.standing if me.mana > 0:
                    me.mana -= 1
                    friend.hp += luck
                    me.hp += 1
            rule hurt(c, amount):
                if amount > 1: c.hp -= 1
                c.hp -= 1
                if c.hp < 0: c.hp = 0
            strategy default:
                act:
                    heal lowest friend.hp if friend.hp < luck
                    hit lowest foe.hp then highest foe.mana
            strategy other:
                act: hit highest foe.hp
            """;

    private static final List<String> ORDERS = List.of(
            "everyone", "everyone by highest c.side == seats[1]", "everyone by lowest (c.hp + c.mana * luck) mod 4");

    /** All but the first reach one field by two ways, or leave before the end. */
    private static final List<String> BLOWS = List.of(
            "hurt(foe, luck); foe.mana += foe.hp",
            "hurt(foe, luck); if count(me.foes) > 1: hurt(first(me.foes), 1)",
            "foe.hp -= 1; me.mana += count(me.foes) mod 2; foe.hp -= me.mana",
            "hurt(foe, luck); if foe.removed and foe.mana == 2: end");

    static Stream<String> games() {
        return ORDERS.stream().flatMap(order -> BLOWS.stream().map(blow -> GAME.formatted(order, blow)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aFightOfTwentyEndsAsItDoesWhenPlayedPlainly(String game, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("crowd.rules"), game);
        Scenario scenario = Scenario.read(Source.file(Files.writeString(folder.resolve("crowd.yaml"), """
                game: crowd.rules
                characters:
                  red: {count: 10, hp: 3, mana: 1}
                  chief: {hp: 5, mana: 2}
                  blue: {count: 9, hp: 4, mana: 0, strategy: other}
                conflicts: [{sides: [[red, chief], blue]}]
                """)));
        List<Lineup.Sheet> sheets = scenario.cast().stream()
                .map(actor -> new Lineup.Sheet(
                        actor.name(),
                        actor.strategy().name(),
                        switch (actor.entry().key()) {
                            case "red" -> Map.of("hp", 3, "mana", 1);
                            case "chief" -> Map.of("hp", 5, "mana", 2);
                            default -> Map.of("hp", 4, "mana", 0);
                        }))
                .toList();
        List<List<String>> sides = scenario.conflicts().get(0).sides().stream()
                .map(side -> side.stream().map(Actor::name).toList())
                .toList();
        Lineup lineup = new Lineup(sheets, List.of(new Lineup.Meeting(sides, List.of(), 1, 1)), 1);
        PlainBook book = new PlainBook(List.of(game));
        List<Way<Ending>> ways = Branching.ways(6, luck -> new PlainTrial(book, lineup, Set.of(), luck).play());

        Map<String, Double> exact = Examples.exactly(scenario.compile(Play.AS_WRITTEN));

        assertThat(ways.get(0).result().metrics()).containsKeys("red-7.hp", "blue-9.wins");
        ways.get(0).result().metrics().keySet().stream()
                .filter(exact::containsKey)
                .forEach(name -> assertThat(exact.get(name))
                        .as(name)
                        .isCloseTo(
                                Branching.mean(ways, ending -> ending.metrics().get(name)), within(1e-9)));
    }
}
