package fulcrum.benchmarks;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.dice.Roll;
import fulcrum.dice.RollSampler;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.MarsagliaTsangWangDiscreteSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Millions of rolls a second on one thread: Fulcrum's sampler, Commons RNG's three fastest, and a die-by-die loop. Each
 * does the same job, from the same kind of generator: build its tables, roll, and count the outcomes.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(RollingBenchmark.ROLLS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class RollingBenchmark {
    /** Enough that building the tables hardly counts. */
    static final int ROLLS = 100_000_000;

    private static final int ROLLS_DIE_BY_DIE = 10_000;
    private static final Pattern POOL = Pattern.compile("(\\d+)d(\\d+)(?:cs>=(\\d+))?");

    /** Small pools and large; a d6 at 4 or more has odds that are powers of two, and a d10 at 8 or more does not. */
    @Param({"6d6cs>=4", "6d8cs>=4", "6d10cs>=8", "100d6cs>=4", "100d10cs>=8", "1000d6"})
    public String roll = "";

    private final UniformRandomProvider random = RandomSource.XO_SHI_RO_256_PP.create(7L);
    private Distribution odds = Distribution.die(1);
    private double[] chances = {};

    @Setup
    public void workOutTheOdds() {
        odds = Roll.parse(roll).distribution();
        chances = IntStream.rangeClosed(odds.min(), odds.max())
                .mapToDouble(odds::chance)
                .toArray();
    }

    @Benchmark
    public long[] fulcrum() {
        return new RollSampler(odds).roll(ROLLS, random.nextLong(), 1, Progress.IGNORED);
    }

    @Benchmark
    public long[] marsagliaTsangWang() {
        return count(MarsagliaTsangWangDiscreteSampler.Enumerated.of(random, chances), ROLLS);
    }

    @Benchmark
    public long[] alias() {
        return count(AliasMethodDiscreteSampler.of(random, chances), ROLLS);
    }

    @Benchmark
    public long[] guideTable() {
        return count(GuideTableDiscreteSampler.of(random, chances, 8), ROLLS);
    }

    @Benchmark
    @OperationsPerInvocation(ROLLS_DIE_BY_DIE)
    public long[] dieByDie() {
        MatchResult pool = POOL.matcher(roll).results().findFirst().orElseThrow();
        int dice = Integer.parseInt(pool.group(1));
        int sides = Integer.parseInt(pool.group(2));
        int target = pool.group(3) == null ? 0 : Integer.parseInt(pool.group(3));
        IntUnaryOperator score = target == 0 ? face -> face : face -> face >= target ? 1 : 0;
        DiscreteSampler sampler = () -> {
            int total = 0;
            for (int die = 0; die < dice; die++) {
                total += score.applyAsInt(1 + random.nextInt(sides));
            }
            return total - odds.min();
        };
        return count(sampler, ROLLS_DIE_BY_DIE);
    }

    private long[] count(DiscreteSampler sampler, int rolls) {
        long[] counts = new long[chances.length];
        for (int i = 0; i < rolls; i++) {
            counts[sampler.sample()]++;
        }
        return counts;
    }
}
