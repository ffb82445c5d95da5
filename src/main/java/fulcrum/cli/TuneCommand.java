package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.tune.Aims;
import fulcrum.analysis.tune.Tuning;
import fulcrum.analysis.tune.TuningReport;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Which values hit my targets? Exits with 1 if none does.",
        footer = {
            "",
            "Targets, which are safest in single quotes:",
            "  brogan.score=60%%      within 2 points; 60%%+-1 for within 1",
            "  brogan.removed<=5%%    at most; >= for at least",
            "  all.rounds=4..6       anywhere in this range",
            "  worth.trait=2..5%%     what a side loses without this option"
        })
final class TuneCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Mixin
    VaryOption vary = new VaryOption();

    @Option(
            names = "--target",
            paramLabel = "TARGET",
            order = 2,
            description = "What a metric should be. May be repeated.")
    List<String> targets = new ArrayList<>();

    @Option(
            names = "--against-strategies",
            paramLabel = "NAME",
            split = ",",
            order = 3,
            description = "Meet the targets with the opponents playing each of these.")
    List<String> against = new ArrayList<>();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Saved.Options saved = Saved.of(scenario, "tune");
        Grid grid = saved.grid(vary.typed, typed -> Variation.parse(scenario, typed));
        Effort effort = options.effort(scenario, Tuning.USUAL_TRIALS, watch);
        Aims aims = new Aims(
                scenario,
                Saved.tuningTargets(scenario, targets),
                against.stream().map(String::strip).distinct().toList());
        Tuning tuning = Tuning.of(aims, grid, effort, Long.MAX_VALUE);
        return onlyData() ? TuningReport.of(tuning) : TuningReport.checked(tuning, effort);
    }
}
