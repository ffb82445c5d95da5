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

    @Option(names = "--brief", description = "Only what the rules `say`, without each roll, decision and change.")
    boolean brief;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Effort effort = options.effort(scenario, watch);
        Trace.Detail detail = brief ? Trace.Detail.BRIEF : Trace.Detail.FULL;
        return condition == null
                ? Trace.of(scenario, detail, effort)
                : Trace.where(scenario, condition, detail, effort);
    }
}
