package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.balance.BalanceReport;
import fulcrum.game.Scenario;
import fulcrum.report.folder.ReportFolder;
import fulcrum.result.Result;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Is it balanced? Writes the whole report, under fulcrum-reports/ or in --out.")
final class ReportCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        return BalanceReport.of(scenario, options.effort(scenario, watch));
    }

    /** Two games may each have a duel. */
    @Override
    Optional<ReportFolder> folder() {
        return super.folder()
                .or(() -> Optional.of(ReportFolder.named(file.read().game().name() + "-" + file.stem())));
    }
}
