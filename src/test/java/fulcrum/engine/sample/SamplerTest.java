package fulcrum.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import fulcrum.dice.Distribution;
import fulcrum.dice.FairDice;
import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.input.Refusal;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Script;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeds are fixed. With other seeds, each statistical check would raise a false alarm about once in 10,000 runs. */
class SamplerTest {
    private final Script script = new Script();

    static Stream<Distribution> dice() {
        Stream<Distribution> fair = Stream.of(2, 3, 6, 8, 10, 12, 20, 100).map(Distribution::die);
        return Stream.concat(
                fair,
                Stream.of(
                        Distribution.of(-1, 0.001, 0.499, 0.3, 0.2),
                        Distribution.of(0, 0.375, 0.625),
                        Distribution.of(0, 0.6, 0.38, 0.005, 0.004, 0.004, 0.003, 0.002, 0.001, 0.001)));
    }

    @ParameterizedTest
    @MethodSource("dice")
    void twoRollsAreFairAndIndependent(Distribution die) {
        script.observe("pair", script.roll(die), script.roll(die));

        Counts counts = play(8_000_000).observed("pair");

        int faces = die.max() - die.min() + 1;
        double[] expected = new double[faces * faces];
        long[] seen = new long[faces * faces];
        for (int i = 0; i < seen.length; i++) {
            Counts.Cell cell = new Counts.Cell(die.min() + i / faces, die.min() + i % faces);
            expected[i] = die.chance(cell.at()) * die.chance(cell.value());
            seen[i] = (long) counts.count(cell);
        }
        assertThat(new ChiSquareTest().chiSquareTest(expected, seen)).isGreaterThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.3, 0.01})
    void aChanceHoldsAsOftenHoweverFewLanesAsk(double asking) {
        Variable hits = script.variable("hits", 0, 0, 1);
        script.when(script.chance(asking), () -> hits.set(script.chance(0.37).count()));
        script.measure("hits", hits, 1);

        double expected = asking * 0.37;
        assertThat(play(50_000_000).mean(0)).isCloseTo(expected, within(4 * Math.sqrt(expected / 50e6)));
    }

    @Test
    void eachLaneMayHaveItsOwnChanceAndItsOwnDie() {
        Value face = script.roll(Distribution.die(3));
        script.measure(
                "chance",
                script.chance(face.times(Step.Chance.CERTAIN / 3)).count().times(face),
                1);
        script.measure(
                "die", script.roll(face.minus(1), dice().limit(3).toList()).times(face), 1);

        Totals totals = play(4_000_000);

        assertThat(totals.mean(0)).isCloseTo((1 + 4 + 9) / 9.0, within(0.003));
        assertThat(totals.mean(1)).isCloseTo((1.5 + 2 * 2 + 3 * 3.5) / 3, within(0.01));
    }

    @Test
    void diceThatDifferOnlyInTheFarDigitsOfTheirChancesAreToldApart() {
        Value face = script.roll(Distribution.die(6));
        List<Distribution> dice = IntStream.rangeClosed(1, 6)
                .mapToObj(k -> Distribution.of(0, 1 - k / 2000.0, k / 2000.0))
                .toList();
        Value hit = script.roll(face.minus(1), dice);
        IntStream.rangeClosed(1, 6)
                .forEach(k -> script.measure("hits", face.is(k).then(hit, Value.ZERO), 1));

        Totals totals = play(12_000_000);

        // Each die is rolled 2,000,000 times. Four standard errors of the largest count are 310.
        for (int k = 1; k <= 6; k++) {
            assertThat(totals.mean(k - 1) * 12_000_000).isCloseTo(1000.0 * k, within(310.0));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.05, 0.003})
    void aDieOfAsManyFacesAsPlayDecidesIsFairHoweverFewLanesRollIt(double asking) {
        int most = 9;
        Value position = script.roll(Distribution.die(most)).minus(1);
        script.when(
                script.chance(asking),
                () -> script.observe("face", position, script.roll(position, new FairDice(most))));

        Counts seen = play((int) (90_000 / asking)).observed("face");

        List<Double> counts = new ArrayList<>();
        List<Double> chances = new ArrayList<>();
        for (int faces = 1; faces <= most; faces++) {
            for (int face = 1; face <= faces; face++) {
                counts.add(seen.count(new Counts.Cell(faces - 1, face)));
                chances.add(1.0 / most / faces);
            }
        }
        long[] observed = counts.stream().mapToLong(Math::round).toArray();
        assertThat((double) LongStream.of(observed).sum()).isEqualTo(seen.total());
        // A sound sampler fails this for one seed in 10,000.
        assertThat(new ChiSquareTest().chiSquareTest(Doubles.toArray(chances), observed))
                .isGreaterThan(1e-4);
    }

    @Test
    void aTableTooLargeForGatesIsLookedUpLaneByLane() {
        List<Value> rolls = Stream.generate(() -> script.roll(Distribution.die(100)))
                .limit(3)
                .toList();
        Value sum = script.lookup(rolls, new Range(3, 300), faces -> faces[0] + faces[1] + faces[2]);
        script.measure("error", sum.minus(Value.sum(rolls, roll -> roll)), 1);

        Totals errors = play(50_000);
        assertThat(errors.sum(0)).isZero();
        assertThat(errors.spread(0)).isZero();
    }

    @Test
    void everyLongTrialIsFinished() {
        // Laps until a 1 in 10 chance comes up: geometric, with mean 10 and variance 90.
        Totals totals = Sampler.of(geometric()).play(3, 0, 10_000_000, 1, Progress.IGNORED);

        assertThat(totals.mean(0)).isCloseTo(10, within(0.012));
        assertThat(totals.variance(0)).isCloseTo(90, within(0.4));
    }

    @Test
    void threadsAndInstalmentsDoNotChangeTheTotals() {
        Sampler sampler = Sampler.of(geometric());
        long first = 3L * Sampler.BLOCK;

        Totals alone = sampler.play(9, 0, first + 100_001, 1, Progress.IGNORED);
        Totals shared = sampler.play(9, 0, first, 5, Progress.IGNORED)
                .plus(sampler.play(9, Sampler.blocksFor(first), 100_001, 3, Progress.IGNORED));

        assertThat(shared.trials()).isEqualTo(alone.trials());
        assertThat(shared.spread(0)).isEqualTo(alone.spread(0));
        assertThat(sampler.play(10, 0, alone.trials(), 1, Progress.IGNORED).sum(0))
                .isNotEqualTo(alone.sum(0));
    }

    @Test
    void whatAnotherProgramLeftInThePlanesDoesNotChangeTheTotals() {
        Sampler sampler = Sampler.of(geometric());
        Totals onFreshPlanes = CompletableFuture.supplyAsync(
                        () -> sampler.play(9, 0, 50_000, 1, Progress.IGNORED), work -> new Thread(work).start())
                .join();
        Script litter = new Script();
        List<Value> rolls = Stream.generate(() -> litter.roll(Distribution.die(100)))
                .limit(9)
                .toList();
        litter.measure("sum", Value.sum(rolls, roll -> roll), 1);
        Totals littering = Sampler.of(litter.finish()).play(1, 0, 50_000, 1, Progress.IGNORED);

        Totals onUsedPlanes = sampler.play(9, 0, 50_000, 1, Progress.IGNORED);

        assertThat(onUsedPlanes.spread(0)).isEqualTo(onFreshPlanes.spread(0));
        assertThat(littering.trials()).isEqualTo(50_000);
        assertThat(littering.mean(0)).isCloseTo(9 * 50.5, within(1.6));
    }

    @Test
    void countsAreRightPastTwoToThe32() {
        Flag heads = script.chance(0.5);
        script.measure("heads", heads.count(), 1);
        script.measure("tails", heads.not().count(), 1);

        Totals totals = play(9_000_000_001L);

        assertThat(totals.sum(0).add(totals.sum(1))).isEqualTo(BigInteger.valueOf(9_000_000_001L));
        assertThat(totals.mean(0)).isCloseTo(0.5, within(2.1e-5));
    }

    @Test
    void aFailureInOneLaneStopsTheRun() {
        script.when(script.chance(1e-4), () -> script.fail("line 7 divides by zero"));

        assertThatThrownBy(() -> play(1_000_000)).isInstanceOf(Refusal.class).hasMessage("line 7 divides by zero");
    }

    @Test
    void aLoopWithNoEndIsRefused() {
        Variable laps = script.variable("laps", 0, 0, 1);
        script.repeatWhile(() -> Flag.YES, () -> laps.set(Value.ONE.minus(laps)));
        script.measure("laps", laps, 1);

        assertThatThrownBy(() -> play(10)).isInstanceOf(Refusal.class).hasMessageContaining("does not end");
    }

    private Program geometric() {
        Variable laps = script.variable("laps", 0, 0, 1000);
        Marker going = script.marker("going", Flag.YES);
        script.repeatWhile(1000, () -> going, () -> {
            laps.add(1);
            going.set(script.roll(Distribution.die(10))
                    .plus(script.roll(Distribution.die(10)).times(10))
                    .above(20));
        });
        script.measure("laps", laps, 1);
        return script.finish();
    }

    private Totals play(long trials) {
        return Sampler.of(script.finish()).play(1, 0, trials, 2, Progress.IGNORED);
    }
}
