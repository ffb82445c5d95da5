package fulcrum.engine.exact;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Work that is done once, by whichever thread comes to it first, and fails as if its owner had done it. */
final class OnceTask<T> {
    private final Supplier<T> work;
    private final AtomicBoolean begun = new AtomicBoolean();
    private final CompletableFuture<T> done = new CompletableFuture<>();

    OnceTask(Supplier<T> work) {
        this.work = work;
    }

    /** Lets an idle core take it. */
    void offer() {
        ForkJoinPool.commonPool().execute(this::tryToRun);
    }

    /** Does nothing if it has been begun. */
    void tryToRun() {
        if (begun.compareAndSet(false, true)) {
            try {
                done.complete(work.get());
            } catch (RuntimeException | Error failure) {
                done.completeExceptionally(failure);
            }
        }
    }

    boolean isDone() {
        return done.isDone();
    }

    T await() {
        tryToRun();
        try {
            return done.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
