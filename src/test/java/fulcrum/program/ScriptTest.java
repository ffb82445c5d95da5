package fulcrum.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.dice.Distribution;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScriptTest {
    private final Script script = new Script();

    @Test
    void aValueDoesNotChangeWithItsVariable() {
        Variable power = script.variable("power", script.roll(Distribution.of(5, 1, 1e-300)), 0, 9);
        Value before = power.now();
        power.subtract(4);
        script.say("{} had {}, and has {}", "{}", before, power.counted("point", "points"));

        assertThat(Narrator.tell(script.finish(), 1, 1).lines())
                .containsExactly(new Story.Line(false, "{} had 5, and has 1 point", ""));
    }

    @Test
    void aRuleThatCannotApplyIsNeverWritten() {
        script.when(script.roll(Distribution.die(6)).above(6), () -> script.fail("a seventh face"));

        assertThat(script.finish().steps()).singleElement().isInstanceOf(Step.Roll.class);
    }

    @Test
    void aSilentScriptDropsABranchThatOnlySpeaks() {
        Script silent = new Script(false);
        silent.when(silent.chance(0.5), () -> silent.say("Heads."));

        assertThat(silent.finish().steps()).singleElement().isInstanceOf(Step.Roll.class);
    }

    @Test
    void aValueCannotLeaveItsBlock() {
        List<Value> smuggled = new ArrayList<>();
        script.when(script.chance(0.5), () -> smuggled.add(script.roll(Distribution.die(6))));

        assertThatIllegalStateException().isThrownBy(() -> smuggled.get(0).plus(1));
    }

    @Test
    void aBrokenRangeIsCaughtByName() {
        script.variable("life", 0, 0, 3).subtract(1);

        assertThatIllegalStateException()
                .isThrownBy(() -> Narrator.tell(script.finish(), 1, 1))
                .withMessageContaining("life");
    }

    @Test
    void aNumberThatCouldOverflowIsRefused() {
        Value large = script.roll(Distribution.die(6)).times(1L << 40);

        assertThatThrownBy(() -> large.times(large)).isInstanceOf(Refusal.class);
    }

    @Property(tries = 300, seed = "5")
    void aRangeHoldsEveryResult(
            @ForAll Operation operation,
            @ForAll @IntRange(min = -6, max = 6) int a,
            @ForAll @IntRange(min = -6, max = 6) int b,
            @ForAll @IntRange(max = 5) int moreA,
            @ForAll @IntRange(max = 5) int moreB) {
        Range range = operation.range(new Range(a, a + moreA), new Range(b, b + moreB));

        for (int x = a; x <= a + moreA; x++) {
            for (int y = b; y <= b + moreB; y++) {
                assertThat(operation.apply(x, y)).isBetween(range.min(), range.max());
            }
        }
    }
}
