package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.run.Trace;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Tells one trial, action by action.")
final class TraceCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description = "Find a trial that ends so, as in 'brogan.removed == 1'.")
    @Nullable
    String condition;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Effort effort = options.effort(scenario, watch);
        return condition == null ? Trace.of(scenario, effort) : Trace.where(scenario, condition, effort);
    }
}
