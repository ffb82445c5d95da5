package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.result.Numbers;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that says how far a long job has got, and is wiped when the job ends. */
final class ProgressLine implements Watch, AutoCloseable {
    private static final long QUIET_NANOS = 1_000_000_000;
    private static final long REDRAW_NANOS = 200_000_000;
    private static final int BAR_WIDTH = 20;

    private final Console console;
    private final LongSupplier clock;
    private final long start;
    private final AtomicLong expected = new AtomicLong();
    private final AtomicLong played = new AtomicLong();
    private final AtomicLong expectedVariants = new AtomicLong();
    private final AtomicLong measuredVariants = new AtomicLong();
    private volatile long nextDrawing;
    private int drawn;

    /** So much was done after so long. */
    private record Mark(long done, long elapsed) {}

    // The pace is that since the earlier mark, which leaves out reading, compiling and Java's slow first seconds.
    private @Nullable Mark earlier;
    private @Nullable Mark later;

    ProgressLine(Console console, LongSupplier clock) {
        this.console = console;
        this.clock = clock;
        start = clock.getAsLong();
        nextDrawing = QUIET_NANOS;
    }

    @Override
    public void expect(long trials) {
        expected.addAndGet(trials);
    }

    @Override
    public void advance(long trials) {
        if (console.watched()) {
            long done = played.addAndGet(trials);
            long elapsed = clock.getAsLong() - start;
            if (elapsed >= nextDrawing) {
                nextDrawing = elapsed + REDRAW_NANOS;
                draw(
                        expected.get() == 0 && expectedVariants.get() > 0
                                ? describe(measuredVariants.get(), expectedVariants.get(), "variant", elapsed)
                                : describe(done, expected.get(), "trial", elapsed));
            }
        }
    }

    @Override
    public void expectVariants(long variants) {
        expectedVariants.addAndGet(variants);
    }

    @Override
    public void advanceVariant() {
        measuredVariants.incrementAndGet();
        advance(0);
    }

    @Override
    public boolean cancelled() {
        return console.interrupted().getAsBoolean();
    }

    @Override
    public synchronized void close() {
        if (drawn > 0) {
            draw("");
        }
    }

    private synchronized String describe(long done, long total, String noun, long elapsed) {
        String count = Numbers.count(done, noun);
        if (done == 0 || total < done) {
            return count + " so far";
        }
        double share = (double) done / total;
        String bar = console.screen().bar(share, BAR_WIDTH);
        return "[" + bar + " ".repeat(BAR_WIDTH - bar.length()) + "] " + (int) (100 * share) + "%, " + count
                + timeLeft(new Mark(done, elapsed), total);
    }

    private String timeLeft(Mark now, long total) {
        if (later == null || now.elapsed() >= 2 * later.elapsed()) {
            earlier = later;
            later = now;
        }
        if (earlier == null || now.done() <= earlier.done()) {
            return "";
        }
        double secondsEach = (now.elapsed() - earlier.elapsed()) / 1e9 / (now.done() - earlier.done());
        return ", " + words(Duration.ofSeconds(1 + (long) (secondsEach * (total - now.done())))) + " left";
    }

    private static String words(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
    }

    /** Two more spaces than the last line needs also cover the {@code ^C} that a terminal echoes. */
    private synchronized void draw(String line) {
        console.err().print("\r" + line + " ".repeat(Math.max(0, drawn + 2 - line.length())) + "\r");
        console.err().flush();
        drawn = line.length();
    }
}
