package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.run.Run;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "What happens? Plays a scenario, and says who wins.")
final class RunCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Effort effort = options.effort(scenario, watch);
        return onlyData() ? Run.metricsOnly(scenario, effort) : Run.of(scenario, effort);
    }
}
