package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.balance.BalanceReport;
import fulcrum.game.Scenario;
import fulcrum.report.folder.ReportFolder;
import fulcrum.result.Result;
import fulcrum.scenario.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Is it balanced? Writes the whole report, under fulcrum-reports/ or in --out.")
final class ReportCommand extends ResultCommand {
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
        return BalanceReport.of(scenario, audit.only(only), effort);
    }

    /** Two games may each have a duel. */
    @Override
    Optional<ReportFolder> folder() {
        return super.folder()
                .or(() -> Optional.of(ReportFolder.named(
                        file.read().game().name().replaceFirst("(?i)\\.rules.*", "") + "-" + file.stem())));
    }
}
