package fulcrum.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionTest {
    /** In round 1 a has 7 Power and no dice, and buys a second die if the condition holds. */
    private static final String ASKS = """
            game: balance-of-power
            params: {my caution: 3, third: 0.1, defence: 2}
            characters:
              a: {attributes: {physical: 2}, power: 7, strategy: asks}
              b: {attributes: {physical: 2}, power: 4, strategy: asks}
            strategies:
              asks: {spend: [buy 2 if %s]}
            conflicts: {attribute: physical, sides: [a, b], repeat: %d}
            rules: {cost.die: 0}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 2 * 3 == power | 1
            power / 2 == 3.5 | 1
            power / 2 > 3 and power / 2 < 4 | 1
            power >= 7.1 or 6.9 >= power | 0
            third + 0.2 == 0.3 | 1
            1 / 3 * 3 == 1 | 1
            power / -foe.power == −1.75 | 1
            power / (foe.power - power) < -2.3 | 1
            power-my_caution-1 == My Caution | 1
            defense ≤ 2 AND cost.negative-trait ≥ 3 | 1
            max(1, power, 3) == 7 and min(power, 7.5) == 7 | 1
            not power > 7 | 1
            not passed and 0 or 0 | 0
            conflicts left >= 0 | 1
            dice > 0 and power / dice > 1 | 0
            dice == 0 or power / dice > 1 | 1
            odds == 0 and odds + power == 7 | 1
            1 - odds > 50% and 1 / (odds + 2) == 0.5 | 1
            chance(30 %) | 0.3
            chance(50%) and chance(50%) | 0.25
            chance(1/3) or chance(1/2) | 0.6666666667
            chance(foe.power / power) | 0.5714285714
            """)
    void holdsWithThisChance(String condition, double chance) {
        // With one conflict it all folds into constants; in a loop it is worked out as the trial runs.
        for (int repeat = 1; repeat <= 2; repeat++) {
            Scenario scenario =
                    Examples.read(ASKS.formatted(condition, repeat), "b.strategy=one-die-and-pass", "b.physical=0");
            Examples.assertExactly(scenario, "a.dice=" + (1 + chance));
        }
    }

    @Test
    void aChanceThatLeavesItsBoundsStopsTheRun() {
        assertThatThrownBy(() -> Examples.exactly(Examples.read(ASKS.formatted("chance(power / 5)", 1))))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("test.yaml:7", "outside 0 to 1");
    }

    @Test
    void aStrategyCanExtendTheBuiltInOneThatItReplaces() {
        String yaml = ASKS.formatted("1", 1)
                .replace("asks: {", "thrifty: {extends: thrifty, ")
                .replace("asks", "thrifty");
        Scenario scenario = Examples.read(yaml);
        Strategy strategy = scenario.cast().get(0).strategy();

        assertThat(scenario.game().decisions().stream()
                        .limit(3)
                        .map(decision -> strategy.texts(decision).get(0)))
                .containsExactly("buy 2 if 1", "negate", "heal");
    }
}
