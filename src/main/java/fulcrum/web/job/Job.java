package fulcrum.web.job;

import fulcrum.analysis.Watch;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The work on one question. It ends when it is stopped, when its time is up, or when nobody is listening. */
public final class Job implements Watch {
    /** Often enough to feel alive. It is also how a page that has been closed is noticed. */
    private static final long PULSE = Duration.ofMillis(150).toNanos();

    /** The page's end of the stream. */
    public interface Listener {
        void hear(Frame frame) throws IOException;
    }

    private final long turn;
    private final Listener listener;
    private final long deadline;
    private final AtomicLong expected = new AtomicLong();
    private final AtomicLong played = new AtomicLong();
    private final AtomicLong lastPulse = new AtomicLong(System.nanoTime());
    private volatile boolean stopped;
    private volatile boolean cutShort;

    Job(long turn, Listener listener, Duration allowed) {
        this.turn = turn;
        this.listener = listener;
        this.deadline = System.nanoTime() + allowed.toNanos();
    }

    long turn() {
        return turn;
    }

    void stop() {
        stopped = true;
    }

    /** A stop that comes after the work's last look at {@link #cancelled} takes nothing from the answer. */
    boolean wasCutShort() {
        return cutShort;
    }

    boolean isOutOfTime() {
        return System.nanoTime() - deadline > 0;
    }

    synchronized void send(Frame frame) {
        try {
            listener.hear(frame);
        } catch (IOException gone) {
            stop();
        }
    }

    @Override
    public void expect(long trials) {
        expected.addAndGet(trials);
    }

    @Override
    public void advance(long trials) {
        played.addAndGet(trials);
    }

    /** Every long job asks this often, even one that plays no trials, so the pulse is sent from here. */
    @Override
    public boolean cancelled() {
        long now = System.nanoTime();
        long last = lastPulse.get();
        if (!stopped && now - last > PULSE && lastPulse.compareAndSet(last, now)) {
            send(new Frame.Progress(Math.min(1, played.doubleValue() / Math.max(1, expected.get()))));
        }
        if (stopped || isOutOfTime()) {
            cutShort = true;
        }
        return cutShort;
    }
}
