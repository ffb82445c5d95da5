package fulcrum.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Script;
import fulcrum.program.Variable;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class EnumeratorTest {
    private static final Offset<Double> EXACT = within(1e-10);

    private final Script script = new Script();
    private final Variable laps = script.variable("laps", 0, 0, 10_000);
    private final Marker going = script.marker("going", Flag.YES);

    @Test
    void aTallyDoesNotMultiplyTheStates() {
        lapsUntil(0.1, 10_000, () -> script.observe("lap"));

        Expectations exact = expect();

        assertThat(exact.mean(0)).isCloseTo(10, EXACT);
        assertThat(exact.observed("lap").count(new Counts.Cell(0, 0))).isCloseTo(10, EXACT);
        assertThat(exact.states()).isLessThan(6);
        assertThat(exact.residual()).isLessThan(1e-14);
    }

    @Test
    void aFarLimitIsKeptWithoutBeingPartOfTheState() {
        lapsUntil(0.01, 100, () -> {});

        Expectations exact = expect();

        // A geometric series of 100 terms.
        assertThat(exact.mean(0)).isCloseTo((1 - Math.pow(0.99, 100)) / 0.01, EXACT);
        assertThat(exact.states()).isLessThan(6);
    }

    @Test
    void aNumberIsFollowedOnlyAsFarAsAnythingCanTell() {
        lapsUntil(0.1, 10_000, () -> {});
        script.measure("long", laps.above(5).count(), 1);

        Expectations exact = expect();

        assertThat(exact.mean(0)).isCloseTo(10, EXACT);
        assertThat(exact.mean(1)).isCloseTo(Math.pow(0.9, 5), EXACT);
        assertThat(exact.states()).isLessThan(25);
    }

    @Test
    void aTallyThatIsResetKeepsOnlyWhatCameAfter() {
        // The last lap counts unless reset (1/2); so does each one before it, if there was one (0.9) and none reset.
        lapsUntil(0.1, 10_000, () -> script.when(script.chance(0.5), () -> laps.set(0)));

        assertThat(expect().mean(0)).isCloseTo(0.5 / (1 - 0.45), EXACT);
    }

    @Test
    void tooManyStatesAreRefusedWithAdvice() {
        Variable digits = script.variable("digits", 0, 0, 1L << 50);
        script.repeat(
                5,
                lap -> digits.set(digits.times(100)
                        .plus(script.roll(Distribution.die(100)))
                        .min(1L << 50)));
        script.measure("digits", digits, 1);

        assertThatThrownBy(this::expect).isInstanceOf(TooManyStates.class).hasMessageContaining("Sample it");
    }

    private void lapsUntil(double stop, int limit, Runnable eachLap) {
        script.repeatWhile(limit, () -> going, () -> {
            laps.add(1);
            eachLap.run();
            going.set(script.chance(stop).not());
        });
        script.measure("laps", laps, 1);
    }

    private Expectations expect() {
        return Enumerator.expect(script.finish(), Progress.IGNORED);
    }
}
