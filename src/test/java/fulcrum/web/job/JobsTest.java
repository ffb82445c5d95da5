package fulcrum.web.job;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.web.view.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JobsTest {
    private final Jobs jobs = new Jobs(Jobs.TIME_ALLOWED);
    private final UUID tab = UUID.randomUUID();
    private final List<Frame> heard = new CopyOnWriteArrayList<>();

    @AfterEach
    void stop() {
        jobs.stopAll();
    }

    @Test
    void aNewerQuestionStopsTheOlderWhoseResultIsDropped() throws Exception {
        FutureTask<Void> older = begin(tab, heard::add);
        jobs.run(tab, 2, (job, interim) -> answer("newer"), heard::add);
        older.get();
        assertThat(jobs.result(tab).map(Result::title)).contains("newer");
        assertThat(heard).filteredOn(Frame.Answered.class::isInstance).hasSize(1);
    }

    @Test
    void anOlderQuestionThatArrivesLateIsNotAnswered() throws Exception {
        jobs.run(tab, 2, (job, interim) -> answer("newer"), frame -> {});
        jobs.run(tab, 1, (job, interim) -> answer("older"), heard::add);
        assertThat(jobs.result(tab).map(Result::title)).contains("newer");
        assertThat(heard).isEmpty();
    }

    @Test
    void aJobEndsWhenItsPageHasGone() throws Exception {
        begin(tab, frame -> {
                    throw new IOException("closed");
                })
                .get();
        assertThat(jobs.result(tab).map(Result::title)).contains("stopped");
    }

    @Test
    void aJobEndsWhenItsTimeIsUp() throws Exception {
        Jobs.Work endless = (job, interim) -> {
            awaitCancelling(job);
            throw new CancellationException();
        };
        new Jobs(Duration.ofMillis(1)).run(tab, 1, endless, heard::add);
        assertThat(heard).last().asString().contains("longer than the workbench allows");
    }

    @Test
    void onlyAFewJobsRunAtOnce() throws Exception {
        for (int busy = 0; busy < Jobs.MOST_AT_ONCE; busy++) {
            begin(UUID.randomUUID(), frame -> {});
        }
        jobs.run(tab, 1, (job, interim) -> answer("one too many"), heard::add);
        assertThat(heard).singleElement().asString().contains("running already");
    }

    /** A tab's first job, which works until it is stopped. */
    private FutureTask<Void> begin(UUID asker, Job.Listener listener) throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        Jobs.Work work = (job, interim) -> {
            begun.countDown();
            awaitCancelling(job);
            return answer("stopped");
        };
        FutureTask<Void> running = new FutureTask<>(() -> {
            jobs.run(asker, 1, work, listener);
            return null;
        });
        new Thread(running).start();
        begun.await();
        return running;
    }

    private static void awaitCancelling(Job job) {
        while (!job.cancelled()) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static Answer answer(String title) {
        return Answer.of(Result.titled(title).build(ResultTable.titled("").build()), "");
    }
}
