package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.builds.BuildMatchup;
import fulcrum.analysis.builds.Builds;
import fulcrum.analysis.builds.BuildsReport;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Does one character build dominate? Is a stat useless? Tries every way to spend the points.")
final class BuildsCommand extends ResultCommand {
    enum Against {
        FIELD,
        FILE
    }

    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--for",
            paramLabel = "NAME",
            order = 1,
            description = "Whose place the builds take; the first player's by default.")
    @Nullable
    String character;

    @Option(
            names = "--against",
            paramLabel = "WHOM",
            order = 2,
            description =
                    "field (the default): the other builds, if it is one against one. file: the file's opposition.")
    Against against = Against.FIELD;

    @Option(
            names = "--objective",
            paramLabel = "METRIC",
            order = 3,
            description = "The rate that ranks them; their score by default.")
    @Nullable
    String objective;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Actor actor = character == null ? scenario.firstPlayer() : scenario.inCast(character);
        BuildMatchup matchup = against == Against.FIELD
                ? BuildMatchup.of(scenario, actor)
                : BuildMatchup.againstTheFile(scenario, actor);
        matchup = objective == null ? matchup : matchup.judgedBy(objective);
        return BuildsReport.of(scenario, matchup, options.effortForEach(scenario, Builds.usualTrials(matchup), watch));
    }
}
