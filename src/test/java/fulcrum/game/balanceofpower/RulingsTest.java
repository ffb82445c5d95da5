package fulcrum.game.balanceofpower;

import static fulcrum.game.Examples.assertExactly;
import static fulcrum.game.Examples.changes;
import static fulcrum.game.Examples.read;
import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.game.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every figure is worked out by hand. Dice on the bottom step always fail and the rest always score, so most are certain. */
class RulingsTest {
    /** Left alone, a buys 3 dice and b buys 2, and both turn their successes into Reserve. */
    private static final String TABLE = """
            game: balance-of-power
            rules: {ladder: ["d{1}", "d{6}", "d{6,6}"], start-die: "d{6}"}
            characters:
              a: {attributes: {physical: 3, mental: 1}, power: 10, strategy: x}
              b: {attributes: {physical: 2, mental: 1}, power: 10, strategy: y}
              c: {attributes: {physical: 1, mental: 1}, power: 10, strategy: z}
              g: {gm: true, rank: extra, attributes: {physical: 2}, strategy: y}
              h: {gm: true, rank: extra, attributes: {physical: 2}, strategy: y}
            strategies:
              x: {spend: [buy max, trait]}
              y: {spend: [buy max, trait]}
              z: {spend: [buy max, trait]}
            conflicts: {attribute: physical, sides: [a, b]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pot=loser | a.power=7 b.power=13 a.reserve=3 b.reserve=2
            pot=winner | a.power=12 b.power=8
            pot=swap | a.power=9 b.power=11
            pot=bank | a.power=7 b.power=8
            b.physical=3; pot=bank | a.tie=1 a.power=10 a.reserve=0 a.spent=3
            b.physical=3; tie=caller | a.win=1 b.power=13 b.reserve=3
            b.physical=3; tie=responder | b.win=1 a.power=13
            b.physical=3; tie=reroll | a.tie=1 a.power=10
            cost.die=0; a.power=0 | a.dice=3 a.spent=0
            cost.die=4 | a.dice=2 a.spent=8 a.tie=1
            a.power=0; a.convictions=2; conviction-bonus=2 | a.dice=0 a.successes=4 a.win=1
            a.convictions=2; relevance.convictions=25% | a.successes=3.5
            a.convictions=20; relevance.convictions=25% | a.successes=8
            a.traits.either=2; relevance.traits=50% | a.spent=3.75
            x.spend=buy 1; y.spend=pass | a.dice=2 b.dice=1
            x.spend=buy 1; y.spend=pass; spending-ends=all-pass | a.dice=3
            x.spend=pass; y.spend=buy 1 if not passed; b.physical=3 | b.dice=1
            a.start-die=d{1} | a.successes=0
            a.wounds.physical=2; a.traits.positive=1 | a.successes=3
            a.wounds.physical=2; a.traits.positive=1; wounds-below-floor=owed | a.successes=0 a.spent=4
            a.wounds.mental=2 | a.successes=3
            x.spend=buy max, negative-trait; b.traits.either=1; y.spend=buy max | b.successes=0 a.spent=6 a.power=4 b.power=16
            x.spend=buy max, negative-trait; b.traits.negative=1; relevance.traits=25% | b.successes=1.5
            x.spend=buy max, negative-trait; b.traits.negative=1; b.convictions=3 | a.tie=1 a.power=7 b.power=13
            """)
    void spendingRollingAndPots(String changes, String figures) {
        assertExactly(read(TABLE, changes(changes)), figures);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x.settle=wound; b.rank=named | b.wounds=3 b.removed=1
            x.settle=wound; b.rank=named; removal=over-threshold | b.removed=0
            x.settle=wound; y.settle=negate; cost.negate=2 | b.wounds=2 b.reserve=0
            x.settle=wound; cost.wound=2 | b.wounds=1 a.reserve=1
            cost.reserve=2 | a.reserve=1 b.reserve=1
            y.settle=wound; a.rank=extra | a.win=1 a.removed=1
            x.settle=negate; y.settle=wound; cost.heal=2; a.reserve=5 | a.wounds=1 a.reserve=6
            x.settle=negate; y.settle=wound; cost.heal=2; a.reserve=5; heal=any-time | a.wounds=0 a.reserve=4
            x.settle=wound; y.settle=negate; b.reserve=1 | b.wounds=1 b.reserve=1
            x.settle=wound; y.settle=negate; b.reserve=1; heal=any-time | b.wounds=0 b.reserve=0
            x.settle=negate if successes > 0; y.settle=wound | a.wounds=2
            x.advance=raise physical; a.reserve=12 | a.physical=5 a.reserve=1
            x.advance=raise physical; a.reserve=12; limit.attribute=4 | a.physical=4 a.reserve=9
            x.advance=add-conviction; cost.conviction=0; sessions=2 | a.successes=4.5
            x.advance=drop-trait, keep; a.traits.negative=1; a.reserve=10 | a.reserve=8
            x.advance=add-trait; a.reserve=2; sessions=2 | a.spent=3.5
            x.advance=heal if wounds > 1; a.wounds.physical=1; a.wounds.mental=1; a.reserve=1; sessions=2 | a.successes=1.5
            x.advance=heal if wounds > 2; a.wounds.physical=1; a.wounds.mental=2; a.reserve=1; sessions=2 | a.successes=0
            x.advance=heal; a.wounds.mental=1; a.reserve=1; b.physical=3 | a.tie=1 a.wounds=0
            x.settle=wound; b.rank=extra; repeat=2 | a.win=1 b.loss=1 a.dice=1.5 b.successes=1 all.unopposed=1/2
            x.settle=wound; b.rank=extra; repeat=2; fresh=b | a.dice=3 b.wounds=3 b.power=13 all.unopposed=0
            x.settle=wound; y.settle=wound; a.rank=extra; b.rank=extra; repeat=2 | a.win=1/2 a.loss=1/2 all.unopposed=0
            """)
    void settlingRemovalAndAdvancing(String changes, String figures) {
        assertExactly(read(TABLE, changes(changes)), figures);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sides=[[c, a], b] | c.dice=3 c.reserve=3 a.reserve=0
            sides=[[c, a], b]; group-share=1 | c.dice=4
            sides=[[c, a], b]; pot=winner | c.power=10 a.power=12
            sides=[[c, a], b]; a.convictions=1; a.wounds.physical=1 | c.successes=1
            sides=[[c, a], b]; a.convictions=1; a.wounds.physical=1; group-wounds=leader | c.successes=4
            sides=[[c, a], b]; a.convictions=1; group-convictions=leader | c.successes=3
            sides=[[c, a], b]; pot=bank; z.spend=gift, buy max; c.reserve=2 | c.reserve=4 c.power=7 a.power=11
            sides=[[c, a], b]; pot=bank; z.spend=gift, buy max; gift-from=power | c.power=6 a.power=11
            sides=[[c, a, b], g]; pot=bank; z.spend=gift, buy max; gift-from=power; b.power=9 | a.power=10 b.power=10
            sides=[a, [g, h]]; y.spend=buy 1; x.spend=buy 3 | g.spent=2 h.spent=0 g.power=13
            sides=[a, [g, h]]; y.spend=buy 1; x.spend=buy 3; turns=per-character | g.spent=2 h.spent=1
            sides=[a, [g, h]]; h.traits.positive=1 | g.spent=4 h.spent=0
            sides=[a, [g, h]]; gm-power=1; x.settle=wound | g.wounds=2 h.wounds=1 g.removed=1 h.removed=1
            sides=[a, [g, h]]; gm-power=2; x.settle=wound; y.settle=negate | g.wounds=1 h.wounds=0
            sides=[a, [g, h]]; gm-power=1; x.settle=wound if successes == 3; repeat=2 | g.win=0 g.dice=1/2 h.dice=3/2 h.spent=1
            sides=[a, g]; x.settle=wound; fresh=g; repeat=2 | g.power=16 a.power=4
            sides=[a, g]; y.settle=wound; a.rank=extra; sessions=2 | g.power=0 g.win=1/2
            sides=[a, b, c] | a.win=1 b.loss=1 c.loss=1 a.power=7 b.power=13 c.power=10 c.reserve=1
            sides=[a, b, c]; pot=winner | a.power=13 b.power=8 c.power=9
            sides=[a, b, c]; pot=swap | a.power=10 b.power=11 c.power=9
            sides=[c, b, a]; x.settle=wound; z.settle=wound | b.wounds=3 c.wounds=0 a.wounds=1
            sides=[a, b, c]; b.physical=3 | a.tie=1 b.tie=1 c.loss=1 c.power=10
            sides=[a, b, c]; b.physical=3; tie=responder | a.loss=1 b.win=1
            """)
    void groupsAndSides(String changes, String figures) {
        assertExactly(read(TABLE, changes(changes)), figures);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost.stake=2 | a.win=1 a.power=8 g.power=12 a.spent=2 a.dice=0
            cost.stake=11 | a.loss=1 g.win=1 a.power=10
            y.on-stake=block; cost.block=3 | a.loss=1 a.power=13 g.power=7 g.spent=3
            y.on-stake=block; cost.block=11 | a.win=1
            y.on-stake=block; x.on-block=trait | a.loss=1
            y.on-stake=block; x.on-block=trait; a.traits.either=1 | a.win=1 a.power=8 g.power=12
            y.on-stake=block; x.on-block=escalate | a.spent=4 g.spent=3 a.power=7
            x.advance=heal; a.wounds.mental=1; a.reserve=1 | a.wounds=1
            """)
    void simpleResolution(String changes, String figures) {
        assertExactly(read(TABLE, "sides=[a, g]", "simple=true").set(changes(changes)), figures);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            success=6 | a.successes=1/2
            explode=true | a.successes=9/5
            ones-cancel=true; a.physical=2 | a.successes=5/6
            ones-cancel=true; explode=true; a.physical=1 | a.successes=17/30
            tie=reroll; a.physical=1; b.physical=0 | a.win=1 a.successes=1
            x.spend=buy 1 if odds == 25%; b.physical=1 | a.dice=2
            x.spend=buy 1 if odds <= 50%; b.physical=1 | a.dice=3
            """)
    void realDice(String changes, String figures) {
        // Exploding, a d6 scores 1/2 a roll over 6/5 rolls. With ones too it averages 2/5, and a first 1 (1/6) counts
        // as 0.
        // Two d6 with ones score 2 with chance 1/4, and 1 with chance 1/3.
        assertExactly(
                read(TABLE, "ladder=d4, d6", "start-die=d6", "spending-ends=all-pass")
                        .set(changes(changes)),
                figures);
    }

    @Test
    void eachGoalHasItsOwnPoolAndItsOwnResult() {
        String goals = """
                conflicts:
                  attribute: physical
                  goals:
                    escape: {who: b, opposes: capture}
                    steal: {who: b, opposes: guard}
                    capture: {who: a}
                    guard: {who: c}
                    watch: {who: g}
                """;
        Scenario scenario = read(TABLE.substring(0, TABLE.indexOf("conflicts:")) + goals);

        assertExactly(
                scenario,
                "b.win=1/2 b.loss=1/2 b.dice=2 b.spent=4 b.power=11 a.win=1 c.loss=1 c.power=12 g.win=1 g.dice=0");
        assertExactly(scenario.set("b.power=2"), "b.dice=1 b.tie=1/2");
    }

    /** Each of a, b and c rolls one coin, and b's goal opposes the other two. */
    private static final String CHAIN = """
            game: balance-of-power
            rules: {tie: reroll}
            characters:
              a: {attributes: {physical: 1}}
              b: {attributes: {physical: 1}}
              c: {attributes: {physical: 1}, convictions: 3}
            conflicts:
              - attribute: physical
                goals: {x: {who: a, opposes: y}, y: {who: b, opposes: z}, z: {who: c}}
            """;

    @Test
    void aTieWithAGoalThatAThirdHasBeatenIsRolledAgain() {
        // c always beats b. Two coins that differ favour each side equally.
        assertExactly(read(CHAIN), "a.tie=0 a.win=1/2 b.loss=1 c.win=1");
        // With no coin of its own, a's sure 0 ties until b rolls a 1.
        assertExactly(read(CHAIN, "a.physical=0"), "a.tie=0 a.loss=1");
    }

    @Test
    void aTieStandsIfEveryRollLeavesOne() {
        // b's coin matches a's sure 0 or c's sure 1, and the last roll decides which.
        assertExactly(read(CHAIN, "a.physical=0", "c.physical=0", "c.convictions=1"), "a.tie=1/2 c.tie=1/2 b.tie=1/2");
    }

    @Test
    void theStorySaysWhoseWoundIsNegated() {
        // a's 7 successes fill b's five Wounds and give c two. b's 3 successes then take back the latest three.
        Scenario scenario = read(TABLE.substring(0, TABLE.indexOf("strategies:")) + """
                strategies:
                  x: {spend: [buy max], settle: [wound]}
                  y: {spend: [buy max], settle: [negate]}
                  z: {spend: [pass]}
                conflicts: {attribute: physical, sides: [a, [b, c]]}
                """, "a.physical=7");
        List<String> story = Narrator.tell(scenario.compile().program(), 1, 1).lines().stream()
                .map(Story.Line::text)
                .toList();

        assertThat(story)
                .containsSequence(
                        "a wounds b.",
                        "a wounds c.",
                        "a wounds c.",
                        "b negates a Wound on c.",
                        "b negates a Wound on c.",
                        "b negates a Wound on b.",
                        "b now has 4 Wounds.");
        // The pots hold 7 and 3.
        assertThat(story).containsSequence("b gets 5 of it.", "c gets 5 of it.");
    }
}
