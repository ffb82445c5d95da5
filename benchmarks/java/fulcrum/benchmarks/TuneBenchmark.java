package fulcrum.benchmarks;

import fulcrum.analysis.Effort;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.tune.Tuning;
import fulcrum.analysis.variant.Grid;
import fulcrum.game.Scenario;
import fulcrum.result.Provenance;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Tuning over 10,000 candidates: its time, and its trials as a percentage of a full sweep's at the same precision. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 1)
@State(Scope.Benchmark)
public class TuneBenchmark {
    /** The second cannot be met, so every candidate must be tried. */
    @Param({"brogan.score=90%", "brogan.power>=100"})
    public String target = "";

    private final Scenario scenario = Scenario.read(Source.file(Path.of("benchmarks/workloads/conflict.yaml")));
    private final Grid grid = Grid.of(
            scenario,
            "brogan.physical=1..10",
            "knight.physical=1..10",
            "brogan.convictions=0..3",
            "cost.die=1..5",
            "cost.trait=1..5");

    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class Spent {
        public double percentOfFullSweep;
    }

    @Benchmark
    public Tuning tune(Spent spent) {
        Effort effort = Effort.of(new Effort.Trials(Tuning.USUAL_TRIALS));
        Tuning tuning = Tuning.of(scenario, grid, List.of(Target.parse(scenario, target)), effort);
        double fullSweep = grid.size().doubleValue() * Tuning.USUAL_TRIALS;
        spent.percentOfFullSweep = 100.0 * (double) ((Provenance.Sampled) tuning.basis()).trials() / fullSweep;
        return tuning;
    }
}
