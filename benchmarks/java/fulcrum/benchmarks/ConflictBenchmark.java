package fulcrum.benchmarks;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Solver;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Actor;
import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.scenario.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What one trial of each workload costs, with every metric counted, and what it costs to get ready for the first. */
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
public class ConflictBenchmark {
    private static final int TRIALS = 16 * Sampler.BLOCK;

    @Param({
        "conflict",
        "session",
        "duel",
        "skirmish",
        "wide/odds",
        "wide/house-dice",
        "wide/group-of-six",
        "wide/campaign",
        "wide/three-sides",
        "battle"
    })
    public String workload = "";

    @Param("1")
    public int threads;

    /** Whether this JVM first runs every driver on both games, as a workbench that has been open a while has. */
    @Param("false")
    public boolean seasoned;

    private Scenario scenario;
    private Sampler sampler;
    private long seed;

    @Setup
    public void read() {
        for (Game game : seasoned ? Games.all() : List.<Game>of()) {
            Scenario example = Scenario.read(Games.template(game));
            Actor hero = example.cast().get(0);
            Program open =
                    example.compile(Play.AS_WRITTEN.leavingOpen(List.of(hero))).program();
            Solver.Contest contest = new Solver.Contest(open.metric(hero + ".score"), Set.of(hero.name()), Set.of());
            Program perfect = Solver.solve(open, contest, Progress.IGNORED).program();
            Enumerator.expect(open, Progress.IGNORED);
            Narrator.tell(perfect, 1, 1);
            Sampler.of(perfect).play(1, 0, TRIALS, 2, Progress.IGNORED);
        }
        scenario = Scenario.read(Source.file(Path.of("benchmarks/workloads", workload + ".yaml")));
        sampler = compile();
    }

    @Benchmark
    @OperationsPerInvocation(TRIALS)
    @OutputTimeUnit(TimeUnit.NANOSECONDS)
    public Totals trial() {
        return sampler.play(seed++, 0, TRIALS, threads, Progress.IGNORED);
    }

    @Benchmark
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Sampler compile() {
        return Sampler.of(scenario.compile(Play.AS_WRITTEN).program());
    }
}
