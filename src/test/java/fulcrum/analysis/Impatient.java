package fulcrum.analysis;

import java.util.concurrent.atomic.AtomicLong;

/** A watch that cancels the job once so many trials have been played. */
public final class Impatient implements Watch {
    private final AtomicLong left;

    public Impatient(long trials) {
        left = new AtomicLong(trials);
    }

    @Override
    public void advance(long trials) {
        left.addAndGet(-trials);
    }

    @Override
    public boolean cancelled() {
        return left.get() <= 0;
    }
}
