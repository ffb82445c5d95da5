package fulcrum.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.engine.exact.Solver;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.program.Program;
import fulcrum.program.RangeFitting;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The oracle writes the same rules with loaded dice, once for each way that they can fall, and narrates them. */
class DriversAgreeTest {
    private record Fall(long code, double chance, List<Double> metrics) {}

    @Property(tries = 80, seed = "11")
    void everySampledTrialEndsAsItsDiceDictate(@ForAll long seed) {
        Map<Long, Long> checksums = new HashMap<>();
        falls(seed, true)
                .forEach(
                        fall -> checksums.put(fall.code(), fall.metrics().get(5).longValue()));
        Program program = RandomProgram.write(seed, RandomProgram.DICE, true);

        Totals totals = Sampler.of(program).play(seed, 0, Sampler.BLOCK + 777, 1, Progress.IGNORED);

        Counts counts = totals.observed("checksum");
        assertThat(counts.total()).isEqualTo(Sampler.BLOCK + 777);
        BigInteger sum = BigInteger.ZERO;
        BigInteger squares = BigInteger.ZERO;
        for (Counts.Cell cell : counts.cells()) {
            assertThat(cell.value()).isEqualTo(checksums.get(cell.at()));
            BigInteger share = BigInteger.valueOf(cell.value() * (long) counts.count(cell));
            sum = sum.add(share);
            squares = squares.add(share.multiply(BigInteger.valueOf(cell.value())));
        }
        assertThat(totals.sum(5)).isEqualTo(sum);
        assertThat(totals.spread(5))
                .isEqualTo(squares.multiply(BigInteger.valueOf(totals.trials())).subtract(sum.pow(2)));
    }

    @Property(tries = 50, seed = "12")
    void exactMeansAreTheWeightedMeansOfAllFalls(@ForAll long seed) {
        List<Fall> falls = falls(seed, false);

        Expectations exact = Enumerator.expect(RandomProgram.write(seed, RandomProgram.DICE, false), Progress.IGNORED);

        for (int metric = 0; metric < 5; metric++) {
            double mean = 0;
            for (Fall fall : falls) {
                mean += fall.chance() * fall.metrics().get(metric);
            }
            assertThat(exact.mean(metric)).isCloseTo(mean, within(1e-9));
        }
    }

    /** The bound is six standard errors, and a little for what is too rare to be seen. */
    @Property(tries = 40, seed = "13")
    void luckInsideLoopsIsSampledAsItIsEnumerated(@ForAll long seed) {
        Program program = RandomProgram.withLuckInside(seed, false);
        Program fitted = RangeFitting.of(RandomProgram.withLuckInside(seed, true));

        Expectations exact = Enumerator.expect(program, Progress.IGNORED);

        for (Program played : List.of(program, fitted)) {
            Totals totals = Sampler.of(played).play(seed, 0, 8_192, 1, Progress.IGNORED);
            List<Double> told = Narrator.tell(played, seed, 1).metrics();
            for (int metric = 0; metric < 5; metric++) {
                double error = Math.sqrt(totals.variance(metric) / totals.trials());
                assertThat(totals.mean(metric)).isCloseTo(exact.mean(metric), within(6 * error + 0.01));
                assertThat(told.get(metric)).isCloseTo(exact.mean(metric), within(error == 0 ? 0.01 : 15));
            }
        }
    }

    @Property(tries = 40, seed = "14")
    void fittingRangesChangesNoResult(@ForAll long seed) {
        Program promised = RandomProgram.withLuckInside(seed, false);
        Program fitted = RangeFitting.of(RandomProgram.withLuckInside(seed, true));

        Expectations before = Enumerator.expect(promised, Progress.IGNORED);
        Expectations after = Enumerator.expect(fitted, Progress.IGNORED);

        for (int metric = 0; metric < 5; metric++) {
            assertThat(after.mean(metric)).isCloseTo(before.mean(metric), within(1e-9));
        }
    }

    /** In this program a variable of the metric stops mattering, and is then set anew. */
    @Example
    void theSolverKeepsNoGainThatIsOverwritten() {
        Program program = RandomProgram.withLuckInside(716 * 0x9E3779B97F4A7C15L, false);
        Solver.Contest contest = new Solver.Contest(1, Set.of("ann"), Set.of());

        assertThat(Solver.solve(program, contest, Progress.IGNORED).value())
                .isCloseTo(Enumerator.expect(program, Progress.IGNORED).mean(1), within(1e-9));
    }

    private static List<Fall> falls(long seed, boolean checksum) {
        List<Fall> falls = new ArrayList<>();
        for (int first = 1; first <= 6; first++) {
            for (int second : new int[] {-2, -1, 1, 2}) {
                for (int third = 1; third <= 4; third++) {
                    List<Distribution> loaded = List.of(loaded(0, first), loaded(1, second), loaded(2, third));
                    Program program = RandomProgram.write(seed, loaded, checksum);
                    double chance = RandomProgram.DICE.get(1).chance(second) / 24;
                    falls.add(new Fall(
                            RandomProgram.code(first, second, third),
                            chance,
                            Narrator.tell(program, 0, 1).metrics()));
                }
            }
        }
        return falls;
    }

    /** Other faces keep a vanishing chance, so that the builder sees the same ranges and writes the same steps. */
    private static Distribution loaded(int die, int face) {
        Distribution fair = RandomProgram.DICE.get(die);
        double[] chances = new double[fair.max() - fair.min() + 1];
        Arrays.setAll(chances, i -> i + fair.min() == face ? 1 : 1e-300);
        return Distribution.of(fair.min(), chances);
    }
}
