package fulcrum.cli;

import com.google.common.base.Throwables;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.balance.BalanceReport;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.report.folder.ReportFolder;
import fulcrum.result.Result;
import fulcrum.scenario.Numerals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Is it balanced? Writes the whole report, under fulcrum-reports/ or in --out.")
final class ReportCommand extends ResultCommand {
    private static final long PATIENCE_MILLIS = 400;
    private static final long STACK = 64L << 20;

    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--budget",
            paramLabel = "SECONDS",
            order = 1,
            converter = Seconds.class,
            description =
                    "The audit's work, in seconds of one core; 15 by default, less with few --trials, 0 for none.")
    @Nullable
    Integer seconds;

    @Option(
            names = "--only",
            paramLabel = "DETECTOR",
            split = ",",
            order = 2,
            description = "Look only for these flaws, such as death-spiral.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "OTHER",
            order = 3,
            description =
                    "Say which findings of this other scenario are cured, and which are new. --set leaves it alone.")
    @Nullable
    Path against;

    @Mixin
    EffortOptions options = new EffortOptions();

    static final class Seconds extends Converters.Refusing<Integer> {
        private static final int A_DAY = 86_400;

        @Override
        Integer read(String typed) {
            String number = typed.replaceFirst("(?i)\\s*s$", "");
            return Numerals.count(number) == 0 ? 0 : (int) Converters.count(number, A_DAY);
        }
    }

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Effort effort = options.effort(scenario, watch);
        Audit audit = seconds == null ? Audit.inStepWith(effort) : new Audit(Audit.DETECTORS, seconds);
        Optional<Effort.Depth> depth = options.asked()
                .or(() -> scenario.find(fulcrum.game.Format.TRIALS).map(Effort.Trials::new));
        Optional<Scenario> other = Optional.ofNullable(against).map(path -> new ScenarioOptions().read(path));
        if (other.isPresent() && audit.seconds() == 0) {
            throw new Refusal("--against compares two audits, so it needs a --budget above 0.");
        }
        return promptly(() -> BalanceReport.of(scenario, other, audit.only(only), depth, effort), watch);
    }

    /** Writing a huge program cannot be interrupted, so after Ctrl-C the work gets a moment, and is then left behind. */
    private static Result promptly(Supplier<Result> work, Watch watch) {
        CompletableFuture<Result> result = CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(null, task, "report", STACK);
            thread.setDaemon(true);
            thread.start();
        });
        try {
            for (boolean stopped = false; !stopped; ) {
                try {
                    return result.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    stopped = watch.cancelled();
                }
            }
            return result.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException | InterruptedException late) {
            throw new CancellationException();
        } catch (ExecutionException failure) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(failure.getCause()));
            throw new IllegalStateException(failure);
        }
    }

    /** Two games may each have a duel. */
    @Override
    Optional<ReportFolder> folder() {
        return super.folder()
                .or(() -> Optional.of(ReportFolder.named(
                        file.read().game().name().replaceFirst("(?i)\\.rules.*", "") + "-" + file.stem())));
    }
}
