package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The house rules that ship as examples, each where its effect can be worked out by hand. */
class HouseRulesTest {
    /** Each buys all their dice, and every die scores: a wins by 3 to 2. */
    private static final String TABLE = """
            rules: {ladder: ["d{6}"], start-die: "d{6}", pot: bank}
            characters:
              a: {attributes: {physical: 3}, power: 10, strategy: x}
              b: {attributes: {physical: 2}, power: 10, strategy: y}
            strategies: {x: {spend: [buy max]}, y: {spend: [buy max]}}
            conflicts: {attribute: physical, sides: [a, b]}
            """;

    /** Each attacks once, and hits by a margin of 5, 6 or 7. */
    private static final String SHOT = """
            rules: {roll: d2, naturals: false, initiative: listed, resolve: 0, max-rounds: 1, margin-share: 0}
            weapons: {gun: {type: ranged, power: 1, modifier: 6}, cannon: {type: ranged, power: 10, modifier: 6}}
            characters: {a: {weapon: gun}, b: {weapon: cannon}}
            conflicts: {sides: [a, b]}
            """;

    @Test
    void onlyTheRespondersDiceExplode() {
        // A d6 scores half the time. Exploding, it is rolled 6/5 times.
        Scenario real = read("responder-explodes", TABLE).set("ladder=d6", "start-die=d6");

        Examples.assertExactly(real, "a.successes=3/2 b.successes=6/5");
    }

    @Test
    void aWoundDrainsPowerWhileThereIsAny() {
        // b has 8 left after two dice, and takes three Wounds.
        Scenario bleeding = read("bleeding", TABLE).set("x.settle=wound");

        Examples.assertExactly(bleeding.set("cost.bleeding=2"), "b.wounds=3 b.power=2 a.power=7");
        Examples.assertExactly(bleeding, "b.power=0");
    }

    @Test
    void aRerollIsASecondChanceAtItsPrice() {
        // One coin against none wins half the time, and half of the rest when it is tossed again.
        Scenario coin = read("reroll", TABLE)
                .set("ladder=d6", "start-die=d6", "a.physical=1", "b.physical=0", "x.after-roll=reroll");

        Examples.assertExactly(coin, "a.win=3/4 a.spent=2");
        Examples.assertExactly(coin.set("cost.reroll=10"), "a.win=1/2 a.spent=1");
    }

    @Test
    void aSecretBidCannotAnswerTheOther() {
        Scenario secret = read("secret-dice", TABLE).set("y.secret-bid=buy 2 if foe.dice > 0, buy 1");

        Examples.assertExactly(secret, "a.dice=3 b.dice=1 b.spent=1");
    }

    @Test
    void armourComesOffEveryHit() {
        Examples.assertExactly(read("armour", SHOT).set("a.armour=3", "b.armour=3"), "a.damage=7 b.damage=0");
    }

    @Test
    void aCriticalHitCostsALifeOutright() {
        // The margin is 6 or more unless a rolls 1 and b rolls 2, and 1 damage never fails a wound roll.
        Examples.assertExactly(read("critical-hit", SHOT), "b.life=9/4 b.damage=1/4");
    }

    @Test
    void aHouseRuleKeepsTheChecksOfItsGame() {
        assertThatThrownBy(() -> read("armour", SHOT.replace("{weapon: gun}", "{}")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("`a` is in a fight, and needs a `weapon`.");
    }

    private static Scenario read(String houseRule, String yaml) {
        Path folder = Path.of("scenarios/house-rules");
        return Scenario.read(
                Source.text("game: " + houseRule + ".rules\n" + yaml, folder.resolve("test.yaml"), folder));
    }
}
