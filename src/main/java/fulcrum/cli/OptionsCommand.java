package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.options.Appraisal;
import fulcrum.analysis.options.OptionsReport;
import fulcrum.game.Camps;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "What is each option worth? Measures what a side loses when it may not use one.",
        footer = {"", "With --exact, both sides play perfectly."})
final class OptionsCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(names = "--for", paramLabel = "NAME", order = 1, description = "Restrict only this character's side.")
    @Nullable
    String character;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        List<Camps> sides = character == null ? Appraisal.sides(scenario) : List.of(Camps.around(scenario, character));
        return OptionsReport.of(
                scenario, sides, options.effortForEach(scenario, OptionsReport.usualTrials(scenario), watch));
    }
}
