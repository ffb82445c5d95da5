package fulcrum.benchmarks;

import fulcrum.analysis.Effort;
import fulcrum.analysis.run.Run;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.sweep.SweepReport;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A sweep of 1,000 cells at 100,000 trials each, beside one run of as many trials. Both use every core. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 20)
@Measurement(iterations = 15)
@State(Scope.Benchmark)
public class SweepBenchmark {
    private static final long TRIALS = 100_000;

    private final Scenario scenario = Scenario.read(Source.file(Path.of("benchmarks/workloads/conflict.yaml")));

    /** Centred on the file's values, so that the average cell is about as much work as the file. */
    private final Grid grid = Grid.of(
            scenario,
            "brogan.physical=1..10",
            "knight.physical=1..10",
            "brogan.convictions=0..4",
            "cost.negative-trait=2..3");

    private final Effort each = Effort.of(new Effort.Trials(TRIALS));

    private final Effort all =
            each.withDepth(new Effort.Trials(TRIALS * grid.size().longValue()));

    /** What {@code run} does, which includes counting how often each strategy line fires. */
    @Benchmark
    public Result runCommand() {
        return Run.of(scenario, all);
    }

    @Benchmark
    public Result sweepCommand() {
        return SweepReport.of(everyMetric(), List.of(Headline.of(scenario)));
    }

    /** The stricter yardstick: just the trials that a sweep plays. */
    @Benchmark
    public VariantEstimates oneRun() {
        return VariantEstimates.of(scenario, List.of(), all);
    }

    @Benchmark
    public Sweep everyMetric() {
        return Sweep.of(scenario, grid, List.of(), each);
    }

    @Benchmark
    public Sweep scoreOnly() {
        return Sweep.of(scenario, grid, List.of(Headline.of(scenario)), each);
    }

    /** What a sweep costs besides its trials: making and compiling each cell, and playing it once. */
    @Benchmark
    public Sweep oneTrialEach() {
        return Sweep.of(scenario, grid, List.of(), each.withDepth(new Effort.Trials(1)));
    }
}
