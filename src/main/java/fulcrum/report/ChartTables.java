package fulcrum.report;

import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Chart.Point;
import fulcrum.result.ResultTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A chart laid out as tables for people, one for each panel: what a terminal shows, and a page offers below it. */
public final class ChartTables {
    private static final int MOST_SERIES_WITH_BARS = 3;

    private ChartTables() {}

    public static List<ResultTable> of(Chart chart) {
        double longest = chart.points().stream()
                .mapToDouble(point -> Math.abs(point.estimate().value()))
                .filter(size -> size > 0)
                .max()
                .orElse(1);
        return chart.panels().stream()
                .map(name -> table(chart.panel(name), chart.heading(name), longest))
                .toList();
    }

    private static ResultTable table(Chart chart, String title, double longest) {
        return switch (chart.kind()) {
            case BARS, TORNADO -> pointByRow(chart, title, longest);
            case DISTRIBUTION, LINES -> categoryByRow(chart, title, longest);
            case HEAT_MAP -> seriesByRow(chart, title);
        };
    }

    private static ResultTable pointByRow(Chart chart, String title, double longest) {
        boolean grouped = !chart.series().equals(List.of(""));
        List<String> columns = new ArrayList<>(
                List.of(chart.labels().category(), chart.labels().value(), ""));
        if (grouped) {
            columns.add(1, chart.labels().series());
        }
        ResultTable.Builder table = ResultTable.titled(title, columns);
        for (String category : chart.categories()) {
            Cell label = Cell.text(category);
            for (Point point : chart.at(category)) {
                List<Cell> row = new ArrayList<>(List.of(label, chart.cell(point), bar(point, longest)));
                if (grouped) {
                    row.add(1, Cell.text(point.series()));
                }
                table.row(row);
                label = Cell.BLANK;
            }
        }
        return table.build();
    }

    private static ResultTable categoryByRow(Chart chart, String title, double longest) {
        boolean bars = chart.series().size() <= MOST_SERIES_WITH_BARS;
        List<String> columns = new ArrayList<>(List.of(chart.labels().category()));
        for (String series : chart.series()) {
            columns.add(series.isEmpty() ? chart.labels().value() : series);
            if (bars) {
                columns.add("");
            }
        }
        List<Map<String, Point>> lines =
                chart.series().stream().map(chart::line).toList();
        ResultTable.Builder table = ResultTable.titled(title, columns);
        for (String category : chart.categories()) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(category)));
            for (Map<String, Point> line : lines) {
                Point point = line.get(category);
                row.add(point == null ? Cell.BLANK : chart.cell(point));
                if (bars) {
                    row.add(point == null ? Cell.BLANK : bar(point, longest));
                }
            }
            table.row(row);
        }
        return table.build();
    }

    /** A grid has no room for intervals; they are in the chart's CSV. */
    private static ResultTable seriesByRow(Chart chart, String title) {
        String corner = chart.labels().series() + " down, " + chart.labels().category() + " across";
        ResultTable.Builder table = ResultTable.titled(
                title,
                Stream.concat(Stream.of(corner), chart.categories().stream()).toList());
        for (String series : chart.series()) {
            Map<String, Point> line = chart.line(series);
            List<Cell> row = new ArrayList<>(List.of(Cell.text(series)));
            for (String category : chart.categories()) {
                Point point = line.get(category);
                row.add(point == null ? Cell.BLANK : Cell.text(chart.brief(point)));
            }
            table.row(row);
        }
        return table.build();
    }

    private static Cell bar(Point point, double longest) {
        return Cell.bar(Math.abs(point.estimate().value()) / longest);
    }
}
