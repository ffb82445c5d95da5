package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.sweep.SweepReport;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "How does it change across these values?",
        footer = {"", "Example:  fulcrum sweep my.yaml --vary cost.die=0..3 --vary pot=loser,winner"})
final class SweepCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Mixin
    VaryOption vary = new VaryOption();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Saved.Options saved = Saved.of(scenario, "sweep");
        Grid grid = saved.grid(vary.typed, typed -> Variation.parse(scenario, typed));
        List<Measured> shown = saved.shown(scenario, metric.names);
        return SweepReport.of(
                Sweep.of(scenario, grid, List.of(), options.effort(scenario, Sweep.usualTrials(grid), watch)), shown);
    }
}
