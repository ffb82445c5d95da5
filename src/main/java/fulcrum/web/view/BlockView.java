package fulcrum.web.view;

import fulcrum.report.ChartTables;
import fulcrum.report.Column;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One block of a result. Just one of its parts is there. */
record BlockView(
        @Nullable String paragraph,
        Block.@Nullable Listing listing,
        @Nullable TableView table,
        @Nullable ChartView chart) {

    record TableView(String title, List<Column> columns) {
        static TableView of(ResultTable table) {
            return new TableView(table.title(), Column.of(table));
        }
    }

    /** The number is its position among the result's blocks, by which its files are asked for. */
    record ChartView(
            int number,
            Chart.Kind kind,
            String title,
            String alt,
            Chart.Labels labels,
            Unit unit,
            @Nullable Double reference,
            List<String> categories,
            List<String> series,
            List<PanelView> panels,
            List<TableView> tables) {}

    record PanelView(String heading, List<PointView> points, List<PointView> baseline) {}

    /** In words: briefly for a label, and whole for a tooltip. */
    record PointView(String series, String category, Estimate at, String brief, String words) {}

    /** A chart shows, behind its own points, those of the baseline's chart of the same thing. */
    static BlockView of(Block block, int number, List<Chart> baseline) {
        if (block instanceof Block.Paragraph paragraph) {
            return new BlockView(PageWords.of(paragraph.text()), null, null, null);
        }
        if (block instanceof Block.Listing listing) {
            return new BlockView(null, listing, null, null);
        }
        if (block instanceof ResultTable table) {
            return new BlockView(null, null, TableView.of(table), null);
        }
        Chart chart = (Chart) block;
        Optional<Chart> twin = baseline.stream()
                .filter(other -> other.kind() == chart.kind()
                        && other.title().equals(chart.title())
                        && other.labels().equals(chart.labels()))
                .findFirst();
        return new BlockView(null, null, null, chart(chart, number, twin));
    }

    private static ChartView chart(Chart chart, int number, Optional<Chart> twin) {
        List<PanelView> panels = chart.panels().stream()
                .map(name -> new PanelView(
                        chart.heading(name),
                        points(chart.panel(name)),
                        twin.map(other -> points(other.panel(name))).orElse(List.of())))
                .toList();
        return new ChartView(
                number,
                chart.kind(),
                chart.title(),
                chart.alt(),
                chart.labels(),
                chart.unit(),
                chart.reference().isPresent() ? chart.reference().getAsDouble() : null,
                chart.categories(),
                chart.series(),
                panels,
                ChartTables.of(chart).stream().map(TableView::of).toList());
    }

    private static List<PointView> points(Chart chart) {
        return chart.points().stream()
                .map(point -> new PointView(
                        point.series(),
                        point.category(),
                        point.estimate(),
                        chart.brief(point),
                        chart.kind() == Chart.Kind.TORNADO
                                ? Numbers.difference(point.estimate(), chart.unit())
                                : Numbers.estimate(point.estimate(), chart.unit())))
                .toList();
    }
}
