package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.analysis.matrix.Matrix;
import fulcrum.analysis.matrix.MatrixReport;
import fulcrum.analysis.matrix.Pairings;
import fulcrum.game.Contender;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "How does each do against each? Who plays above their rating?",
        footer = {"", "Example:  fulcrum matrix my.yaml --rows monsters --columns monsters --label cr"})
@SuppressWarnings("NullAway.Init")
final class MatrixCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--rows",
            paramLabel = "WHO",
            order = 1,
            required = true,
            description = "Who takes the first side's place: a roster, a team, or names with commas between.")
    String rows;

    @Option(
            names = "--columns",
            paramLabel = "WHO",
            order = 2,
            description = "Likewise for the second side; the same as the rows by default.")
    @Nullable
    String columns;

    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            order = 10,
            description = "What to look at, as in removed or column.removed; the row's score by default.")
    String metric = Gauge.SCORE.name();

    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            order = 11,
            description = "A roster's column to hold strength against, such as a challenge rating.")
    @Nullable
    String label;

    @Mixin
    EffortOptions options = new EffortOptions();

    private Matrix matrix;

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        List<Contender> down = Contender.parse(scenario, rows);
        Pairings pairings = Pairings.of(scenario, down, columns == null ? down : Contender.parse(scenario, columns));
        MatrixReport report = new MatrixReport(pairings, Optional.ofNullable(label));
        matrix = Matrix.of(
                pairings, pairings.metric(metric), options.effortForEach(scenario, pairings.usualTrials(), watch));
        return onlyData() ? report.dataOnly(matrix) : report.of(matrix);
    }

    @Override
    Map<String, ResultTable> extraTables() {
        return Map.of("grid.csv", matrix.grid());
    }
}
