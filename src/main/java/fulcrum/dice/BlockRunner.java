package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/**
 * Shares numbered blocks of trials among threads. If a block's luck depends only on its number and tallies merge
 * exactly, the result is the same at any thread count. A cancelled run holds whole blocks, with no gaps between them.
 *
 * @param blockSize the trials in every block but the last
 * @param stragglers how many more than that the last may have, to spare a block of so few
 */
public record BlockRunner(int blockSize, int stragglers, int threads, Progress progress) {
    public BlockRunner(int blockSize, int threads, Progress progress) {
        this(blockSize, 0, threads, progress);
    }

    /** Plays blocks on one thread, and keeps their tally. */
    public interface Worker<T> {
        void play(long block, int trials);

        /** Everything played so far, which may be nothing. */
        T tally();
    }

    /**
     * Plays {@code trials} trials in the blocks numbered from {@code firstBlock}. Each thread, the caller's among them,
     * makes its own worker. A worker's failure stops the others and is thrown here. Of
     * several refusals it is the earliest block's, as it would be on one thread.
     */
    public <T> T run(long firstBlock, long trials, Supplier<? extends Worker<T>> workers, BinaryOperator<T> merge) {
        long blocks = blocksFor(trials);
        AtomicLong next = new AtomicLong();
        ConcurrentSkipListMap<Long, Refusal> refusals = new ConcurrentSkipListMap<>();
        Supplier<T> share = () -> {
            try {
                Worker<T> worker = workers.get();
                for (long block = claim(next); block < blocks; block = claim(next)) {
                    int size = block < blocks - 1 ? blockSize : (int) (trials - block * blockSize);
                    try {
                        worker.play(firstBlock + block, size);
                    } catch (Refusal refusal) {
                        refusals.put(block, refusal);
                        break;
                    }
                    progress.advance(size);
                }
                return worker.tally();
            } finally {
                // However one thread ends, the others have nothing left to begin.
                next.set(blocks);
            }
        };
        List<CompletableFuture<T>> others = new ArrayList<>();
        for (int thread = 1; thread < Math.min(threads, blocks); thread++) {
            others.add(CompletableFuture.supplyAsync(share, BlockRunner::startThread));
        }
        T total = share.get();
        for (CompletableFuture<T> other : others) {
            total = merge.apply(total, await(other));
        }
        if (!refusals.isEmpty()) {
            throw refusals.firstEntry().getValue();
        }
        return total;
    }

    /** The most trials that any block of such a run has. */
    public int largestBlock(long trials) {
        long last = trials - Math.max(0, blocksFor(trials) - 1) * blockSize;
        return (int) Math.max(last, Math.min(blockSize, trials));
    }

    /** A run from the first block, whose tallies are plain counts. */
    long[] count(long trials, Supplier<Worker<long[]>> workers) {
        return run(0, trials, workers, (total, more) -> {
            Arrays.setAll(total, i -> total[i] + more[i]);
            return total;
        });
    }

    private long blocksFor(long trials) {
        return trials == 0 ? 0 : Math.max(1, -Math.floorDiv(stragglers - trials, (long) blockSize));
    }

    private long claim(AtomicLong next) {
        return progress.cancelled() ? Long.MAX_VALUE : next.getAndIncrement();
    }

    private static void startThread(Runnable share) {
        Thread thread = new Thread(share, "fulcrum-trials");
        thread.setDaemon(true);
        thread.start();
    }

    private static <T> T await(CompletableFuture<T> share) {
        try {
            return share.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
