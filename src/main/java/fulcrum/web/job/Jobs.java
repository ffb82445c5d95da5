package fulcrum.web.job;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import fulcrum.web.view.Answer;
import fulcrum.web.view.AnswerView;
import fulcrum.web.view.PageWords;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs a few jobs at a time, lets a tab's newer question stop its older one, and keeps each tab's last result. */
public final class Jobs {
    public static final int MOST_AT_ONCE = 4;
    public static final Duration TIME_ALLOWED = Duration.ofMinutes(5);

    private static final int MOST_TABS = 64;
    /** Long enough for a job that was just stopped to give up its place. */
    private static final long MILLIS_TO_WAIT = 2_000;

    /** Answers a question, and may show rougher answers on the way. */
    public interface Work {
        Answer answer(Job job, Consumer<Answer> interim);
    }

    private final Duration allowed;
    private final Semaphore places = new Semaphore(MOST_AT_ONCE);
    private final Cache<UUID, Job> latest =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_TABS).build();
    private final Cache<UUID, Result> results =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_TABS).build();

    public Jobs(Duration allowed) {
        this.allowed = allowed;
    }

    /** Does the work on the caller's thread. */
    public void run(UUID tab, long turn, Work work, Job.Listener listener) throws InterruptedException {
        Job job = new Job(turn, listener, allowed);
        if (!takeOver(tab, job)) {
            return;
        }
        if (!places.tryAcquire(MILLIS_TO_WAIT, TimeUnit.MILLISECONDS)) {
            job.send(new Frame.Refused(MOST_AT_ONCE + " jobs are running already. Stop one, or wait for it."));
            return;
        }
        try {
            show(tab, job, work.answer(job, interim -> show(tab, job, interim, false)), true);
        } catch (CancellationException stopped) {
            job.send(new Frame.Refused(
                    job.isOutOfTime()
                            ? "This takes longer than the workbench allows. The command line has no such limit."
                            : "Stopped before there was anything to show."));
        } catch (Refusal refusal) {
            job.send(new Frame.Refused(PageWords.of(String.valueOf(refusal.getMessage()))));
        } finally {
            places.release();
        }
    }

    /** The job still shows what it has. */
    public void stop(UUID tab) {
        Optional.ofNullable(latest.getIfPresent(tab)).ifPresent(Job::stop);
    }

    public void stopAll() {
        latest.asMap().values().forEach(Job::stop);
    }

    /** What the tab was last shown. */
    public Optional<Result> result(UUID tab) {
        return Optional.ofNullable(results.getIfPresent(tab));
    }

    private synchronized boolean takeOver(UUID tab, Job job) {
        if (isOvertaken(tab, job)) {
            return false;
        }
        stop(tab);
        latest.put(tab, job);
        return true;
    }

    private boolean isOvertaken(UUID tab, Job job) {
        Job other = latest.getIfPresent(tab);
        return other != null && other.turn() > job.turn();
    }

    private void show(UUID tab, Job job, Answer answer, boolean last) {
        synchronized (this) {
            if (isOvertaken(tab, job)) {
                return;
            }
            results.put(tab, answer.result());
        }
        job.send(new Frame.Answered(AnswerView.of(answer), last, job.wasCutShort()));
    }
}
