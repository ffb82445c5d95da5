package fulcrum.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The process: its streams, its exit status, and Ctrl-C. */
public final class Main {
    private static final int SECONDS_TO_WIND_UP = 10;

    private Main() {}

    public static void main(String[] arguments) {
        // No option is a date, and loading what reads them would slow every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        AtomicBoolean interrupted = new AtomicBoolean();
        CountDownLatch finished = new CountDownLatch(1);
        Console console = Console.system(interrupted::get);
        // On Ctrl-C the JVM lives on until this returns, so the command can print what it has measured.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            interrupted.set(true);
            await(finished, console);
        }));
        int status;
        try {
            status = Fulcrum.run(console, arguments);
        } catch (RuntimeException | Error failure) {
            // Left to Java, this would end in status 1, which says that a target was missed.
            status = Fulcrum.fail(console, failure);
        } finally {
            finished.countDown();
        }
        System.exit(status);
    }

    private static void await(CountDownLatch finished, Console console) {
        try {
            if (!finished.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS)) {
                console.say("Stopped before there was anything to show.");
            }
        } catch (InterruptedException stopNow) {
            Thread.currentThread().interrupt();
        }
    }
}
