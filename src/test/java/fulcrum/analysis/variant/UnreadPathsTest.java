package fulcrum.analysis.variant;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnreadPathsTest {
    private static final Scenario DUEL = Examples.read("""
            game: balance-of-power
            params: {spare: 1, bold: 0.5}
            characters:
              a: {attributes: {physical: 3}, traits: {positive: 1}, strategy: plain}
              b: {attributes: {physical: 3}, strategy: plain}
              idle: {attributes: {physical: 9}}
            strategies:
              plain: {spend: [buy 2, trait if odds < bold, negative-trait], settle: [wound]}
            conflicts: {attribute: physical, sides: [a, b]}
            """);

    private static final Scenario CHECK = Examples.read("""
            game: oneshot
            rules: {naturals: false}
            weapons: {axe: {type: heavy, power: 5}}
            characters: {a: {weapon: axe, strategy: willing}}
            strategies: {willing: {on-fail: [spend]}}
            conflicts: {check: {who: a, stat: speed, target: 11}}
            """);

    private static List<String> notes(Scenario scenario, String... variations) {
        return UnreadPaths.notes(Grid.of(scenario, variations), scenario);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spare=1..500",
                "idle.physical=1,2",
                "cost.negative-trait=1..3",
                "cost.stake=1,2",
                "cost.heal=1,2",
                "cost.negate=1,2",
                "cost.conviction=1,2",
                "conviction-bonus=1,2",
                "threshold.extra=1,2",
                "group-share=0.5,1",
                "group-wounds=all,leader",
                "turns=per-player,per-character",
                "gift-from=reserve,power",
                "creation.points=10,12"
            })
    void whatADuelCannotReachIsNoted(String variation) {
        assertThat(notes(DUEL, variation))
                .singleElement()
                .asString()
                .contains(variation.split("=")[0]);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bold=0.1,0.9",
                "cost.die=1,2",
                "cost.wound=0..2",
                "success=4,5",
                "pot=loser,winner",
                "threshold.feature=1..1000",
                "cost.stake=1"
            })
    void whatItReachesIsNot(String variation) {
        assertThat(notes(DUEL, variation)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"axe.power=1,9", "a.strength=1,9", "resolve-beats-naturals=false,true"})
    void aPathCountsIfAnyCellReadsIt(String variation) {
        boolean readWithNaturals = variation.startsWith("resolve");

        assertThat(notes(CHECK, variation, "naturals=true,false")).hasSize(readWithNaturals ? 0 : 1);
    }
}
