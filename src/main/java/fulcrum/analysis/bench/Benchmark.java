package fulcrum.analysis.bench;

import fulcrum.analysis.Effort;
import fulcrum.dice.Progress;
import fulcrum.dice.Roll;
import fulcrum.dice.RollSampler;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A job to time. Its signature is of exact totals, so it is the same on any machine and any number of threads. */
record Benchmark(String name, String unit, Job job) {
    private static final String POOL = "6d8cs>=4";

    interface Job {
        /** Plays these trials unless cancelled, and gives the totals as text. */
        String play(long trials, int threads, Progress progress);
    }

    /** One pool of dice, then the scenario that each game starts a new user on. */
    static List<Benchmark> all() {
        RollSampler pool = new RollSampler(Roll.parse(POOL).distribution());
        Benchmark rolls = new Benchmark(
                POOL,
                "rolls",
                (rollCount, threads, progress) ->
                        Arrays.toString(pool.roll(rollCount, Effort.DEFAULT_SEED, threads, progress)));
        return Stream.concat(Stream.of(rolls), Games.all().stream().map(Benchmark::of))
                .toList();
    }

    private static Benchmark of(Game game) {
        Program program =
                Scenario.read(Games.template(game)).compile(Play.AS_WRITTEN).program();
        Sampler sampler = Sampler.of(program);
        return new Benchmark(game.title(), "conflicts", (trials, threads, progress) -> {
            Totals totals = sampler.play(Effort.DEFAULT_SEED, 0, trials, threads, progress);
            return IntStream.range(0, program.metrics().size())
                    .mapToObj(totals::sum)
                    .toList()
                    .toString();
        });
    }

    String signature(int threads) {
        return String.format(
                Locale.ROOT,
                "%08x",
                job.play(Effort.DEFAULT_TRIALS, threads, Progress.IGNORED).hashCode());
    }
}
