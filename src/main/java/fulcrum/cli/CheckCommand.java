package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.manual.Checkup;
import fulcrum.result.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Finds a scenario's mistakes, and its likely slips.")
final class CheckCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Override
    Result answer(Watch watch) {
        return Checkup.of(file.read());
    }
}
