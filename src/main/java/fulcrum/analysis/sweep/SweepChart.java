package fulcrum.analysis.sweep;

import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Measured;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Lines for one path, a heat map for two, and a heat map for each combination of any further paths. */
public final class SweepChart {
    private SweepChart() {}

    public static Chart of(Grid grid, Measured metric, String name, Map<Grid.Point, Estimate> estimates, String alt) {
        List<Variation> axes = grid.axes();
        Variation across = axes.get(0);
        String title = name + " by " + axes.stream().map(Variation::name).collect(Collectors.joining(", "));
        // A line between words would suggest values that lie between them.
        Chart.Kind kind =
                axes.size() > 1 ? Chart.Kind.HEAT_MAP : across.isNumeric() ? Chart.Kind.LINES : Chart.Kind.BARS;
        Set<Integer> measured =
                estimates.keySet().stream().map(point -> point.at(0)).collect(Collectors.toSet());
        Chart.Builder chart = Headline.marked(Chart.of(kind, title), metric, name)
                .categories(
                        across.name(),
                        across.ascending().stream()
                                .filter(measured::contains)
                                .map(across.values()::get)
                                .toList());
        if (axes.size() > 1) {
            chart.series(axes.get(1).name());
        }
        // A heat map's rows come in the order of their first points.
        Comparator<Grid.Point> byRow = Comparator.comparing(point -> axes.size() > 1 ? point.at(1) : 0);
        estimates.entrySet().stream().sorted(Map.Entry.comparingByKey(byRow)).forEach(cell -> {
            Grid.Point point = cell.getKey();
            if (axes.size() > 2) {
                chart.panel("", grid.label(point, axis -> axis > 1));
            }
            String row = axes.size() > 1 ? axes.get(1).values().get(point.at(1)) : "";
            chart.add(row, across.values().get(point.at(0)), cell.getValue());
        });
        return chart.build(alt);
    }
}
