package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.options.Appraisal;
import fulcrum.analysis.options.OptionsReport;
import fulcrum.analysis.options.PlayBudget;
import fulcrum.game.Alliances;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "What is each option worth? Measures what a side loses when it may not use one.",
        footer = {"", "Both sides play perfectly where that is quick to solve, or with --exact. Otherwise they learn."})
final class OptionsCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(names = "--for", paramLabel = "NAME", order = 1, description = "Restrict only this character's side.")
    @Nullable
    String character;

    @Option(names = "--learn", order = 2, description = "Learn how to play, even where that could be solved.")
    boolean learn;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        List<Alliances> sides =
                character == null ? Appraisal.sides(scenario) : List.of(Alliances.around(scenario, character));
        Effort effort = options.effortForEach(scenario, Appraisal.USUAL_TRIALS, watch);
        if (learn && effort.depth() instanceof Effort.Exact) {
            throw new Refusal("Choose just one of --learn and --exact.");
        }
        return OptionsReport.of(scenario, sides, learn ? PlayBudget.USUAL.withoutSolving() : PlayBudget.USUAL, effort);
    }
}
