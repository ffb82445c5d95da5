package fulcrum.analysis.variant;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.dice.BlockRunner;
import fulcrum.dice.Progress;
import fulcrum.dice.Xoshiro;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Measures many variants of a scenario, which share the cores. The outcomes are the same at any thread count. */
public final class Batch {
    /** With fewer cells than this for each thread, some threads would idle through much of the job. */
    private static final int CELLS_PER_THREAD = 4;

    private static final int CELLS_IN_A_CHUNK = 24;

    /** Four times what a waiting cell may hold, so that chunks leave most of the memory to the cells at work. */
    private static final long BYTES_TO_WAIT = 16 << 20;

    private Batch() {}

    /**
     * Does the work for each cell, with an effort that has the cell's own luck and its share of the threads. A cell
     * whose work is refused is invalid, and the others go on. The work should make the cell's scenario too, and give
     * back no more than is needed: a measurement holds its whole program.
     *
     * @throws TooManyStates if any cell is too large to follow exactly
     */
    public static <C, T> List<Outcome<T>> of(List<C> cells, Effort effort, BiFunction<C, Effort, T> work) {
        return run(cells, 1, effort, (cell, share) -> Stage.done(work.apply(cell, share)));
    }

    /**
     * The same, but a thread takes a chunk of cells through one stage after another. Playing trials drives all other
     * code out of the processor's caches, and fetching it back for each cell would cost a third as much as running it.
     */
    static <C, T> List<Outcome<T>> inStages(List<C> cells, Effort effort, BiFunction<C, Effort, Stage<T>> work) {
        long room = Runtime.getRuntime().maxMemory() / effort.threads() / BYTES_TO_WAIT;
        return run(
                cells,
                effort.depth() instanceof Effort.Trials ? (int) Math.min(CELLS_IN_A_CHUNK, room) : 1,
                effort,
                work);
    }

    /**
     * The same, for a job that would mislead with cells missing, such as a ranking.
     *
     * @throws CancellationException if it is cancelled
     */
    public static <C, T> List<Outcome<T>> whole(List<C> cells, Effort effort, BiFunction<C, Effort, T> work) {
        List<Outcome<T>> outcomes = of(cells, effort, work);
        if (effort.watch().cancelled()) {
            throw new CancellationException();
        }
        return outcomes;
    }

    /**
     * Does a few jobs side by side, each of which deals its own luck. A job of small batches would leave cores idle.
     *
     * @throws CancellationException if any is not done
     */
    public static <C, T> List<T> inParallel(List<C> jobs, Effort effort, Function<C, T> work) {
        // Exact work has no trials to announce or to split, so its cells always get a thread each.
        return of(jobs, effort.withDepth(new Effort.Exact()), (job, unused) -> work.apply(job)).stream()
                .map(Outcome::orElseThrow)
                .toList();
    }

    /** The same effort, with luck that is independent of its own and of every other numbered stream's. */
    public static Effort stream(Effort effort, long number) {
        return effort.withSeed(Xoshiro.derive(effort.seed(), number));
    }

    private static <C, T> List<Outcome<T>> run(
            List<C> cells, int chunk, Effort effort, BiFunction<C, Effort, Stage<T>> work) {
        Effort each = announce(cells.size(), effort);
        boolean parallel =
                cells.size() >= CELLS_PER_THREAD * effort.threads() || effort.depth() instanceof Effort.Exact;
        Effort share = each.withThreads(parallel ? 1 : effort.threads());
        AtomicReferenceArray<Outcome<T>> outcomes = new AtomicReferenceArray<>(cells.size());
        int[] bounds = chunks(cells.size(), chunk, effort.threads());
        BlockRunner.Worker<Boolean> worker = new BlockRunner.Worker<>() {
            @Override
            public void play(long number, int one) {
                int first = bounds[(int) number];
                int size = bounds[(int) number + 1] - first;
                List<Outcome<T>> finished = Stage.finish(
                        IntStream.range(first, first + size)
                                .mapToObj(cell -> Stage.then(() -> work.apply(cells.get(cell), stream(share, cell))))
                                .toList(),
                        effort.watch());
                for (int i = 0; i < size; i++) {
                    outcomes.set(first + i, finished.get(i));
                }
            }

            @Override
            public Boolean tally() {
                return true;
            }
        };
        new BlockRunner(1, parallel ? effort.threads() : 1, progress(effort))
                .run(0, bounds.length - 1, () -> worker, Boolean::logicalAnd);
        return IntStream.range(0, cells.size())
                .mapToObj(cell -> Objects.requireNonNullElse(outcomes.get(cell), new Outcome.Skipped<T>()))
                .toList();
    }

    /** Where each begins, and the last ends. They shrink toward the end, so that the threads finish together. */
    private static int[] chunks(int cells, int most, int threads) {
        return IntStream.iterate(
                        0,
                        first -> first <= cells,
                        first -> first + Math.max(1, Math.min(most, (cells - first) / (CELLS_PER_THREAD * threads))))
                .toArray();
    }

    private static Effort announce(int cells, Effort effort) {
        if (!(effort.depth() instanceof Effort.Trials trials)) {
            effort.watch().expectVariants(cells);
            return effort.withWatch(effort.watch().announced());
        }
        if ((double) cells * trials.count() > Effort.MOST_TRIALS) {
            throw new Refusal(Numbers.count(cells, "variant") + " at " + Numbers.count(trials.count(), "trial")
                    + " each is past the limit of " + Numbers.count(Effort.MOST_TRIALS, "trial") + " in one job.");
        }
        effort.watch().expect(cells * trials.count());
        return effort.withWatch(effort.watch().announced());
    }

    /** Cells report their own trials; where those were not announced, it is the cells that are counted. */
    private static Progress progress(Effort effort) {
        Watch watch = effort.watch();
        return new Progress() {
            @Override
            public void advance(long cells) {
                if (!(effort.depth() instanceof Effort.Trials)) {
                    watch.advanceVariant();
                }
            }

            @Override
            public boolean cancelled() {
                return watch.cancelled();
            }
        };
    }
}
