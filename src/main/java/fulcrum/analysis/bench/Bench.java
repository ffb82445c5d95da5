package fulcrum.analysis.bench;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.dice.Progress;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/**
 * Times each benchmark on one thread and on all.
 *
 * @param clock in nanoseconds
 */
public record Bench(Duration budget, int threads, Watch watch, LongSupplier clock) {
    /** Each timing takes the best of this many equal slices, of which the first mostly warms the JIT up. */
    private static final int SLICES = 4;

    private record Timing(Benchmark benchmark, int threads, long perSecond, String signature) {}

    public Result run() {
        List<Benchmark> benchmarks = Benchmark.all();
        List<Integer> teams = threads == 1 ? List.of(1) : List.of(1, threads);
        long slice = budget.toNanos() / benchmarks.size() / teams.size() / SLICES;
        List<Timing> timings = new ArrayList<>();
        for (Benchmark benchmark : benchmarks) {
            for (int team : teams) {
                long best = LongStream.generate(() -> rate(benchmark, team, slice))
                        .limit(SLICES)
                        .max()
                        .orElseThrow();
                timings.add(new Timing(benchmark, team, best, benchmark.signature(team)));
            }
        }
        return result(timings);
    }

    private long rate(Benchmark benchmark, int team, long nanoseconds) {
        LongAdder played = new LongAdder();
        long start = clock.getAsLong();
        benchmark.job().play(Effort.MOST_TRIALS, team, new Progress() {
            @Override
            public void advance(long trials) {
                played.add(trials);
            }

            @Override
            public boolean cancelled() {
                return watch.cancelled() || (played.sum() > 0 && clock.getAsLong() - start > nanoseconds);
            }
        });
        if (watch.cancelled()) {
            throw new CancellationException();
        }
        return Math.round(played.sum() * 1e9 / (clock.getAsLong() - start));
    }

    private Result result(List<Timing> timings) {
        ResultTable.Builder shown =
                ResultTable.titled("Speed", "Workload", "Threads", "Millions a second", "Signature");
        ResultTable.Builder data =
                ResultTable.titled("bench", "workload", "unit", "threads", "per_second", "signature");
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Millions a second")
                .categories("Workload")
                .series("Threads")
                .values("Millions a second", Unit.AMOUNT);
        List<String> headlines = new ArrayList<>();
        for (Timing timing : timings) {
            Benchmark benchmark = timing.benchmark();
            String name = benchmark.name() + " " + benchmark.unit();
            double millions = timing.perSecond() / 1e6;
            shown.row(
                    Cell.text(name),
                    Cell.count(timing.threads()),
                    Cell.amount(millions),
                    Cell.text(timing.signature()));
            data.row(
                    Cell.text(benchmark.name()),
                    Cell.text(benchmark.unit()),
                    Cell.count(timing.threads()),
                    Cell.count(timing.perSecond()),
                    Cell.text(timing.signature()));
            chart.panel("", benchmark.unit())
                    .add(Numbers.count(timing.threads(), "thread"), benchmark.name(), Estimate.exactly(millions));
            if (timing.threads() == threads) {
                headlines.add(Numbers.plain(millions, Unit.AMOUNT, millions < 10 ? 1 : 0) + " million " + name);
            }
        }
        String lead = "Each second, on " + Numbers.count(threads, "thread") + ", this machine plays "
                + String.join(", or ", headlines) + ".";
        return Result.titled("Fulcrum's speed on this machine")
                .lead(lead)
                .section(
                        "Speed",
                        shown.build(),
                        chart.build(lead).asDetail(),
                        Block.paragraph(
                                "The conflicts are those that `fulcrum init` writes. A signature sums up a million trials at seed 1:"
                                        + " for one version of Fulcrum it is the same on every machine. Java "
                                        + Runtime.version().feature()
                                        + ", " + System.getProperty("os.arch") + "."))
                .build(data.build());
    }
}
