package fulcrum.report.chart;

import fulcrum.result.Chart;
import fulcrum.result.Chart.Point;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.style.Styler.ChartTheme;

/** A grid of shaded values. With a reference it diverges from it: blue above, orange below. */
final class HeatPlot implements PanelPainter {
    private static final Color[] SEQUENTIAL = {new Color(0xf3f8fc), new Color(0x7db8de), new Color(0x005a8f)};
    private static final Color[] DIVERGING = {
        new Color(0xb35400), new Color(0xf0b35a), new Color(0xf7f7f7), new Color(0x7db8de), new Color(0x005a8f)
    };
    private static final int ROW_HEIGHT = 30;
    private static final int MOST_ROWS_IN_FULL = 24;
    private static final int LONGEST_NAME = 150;

    private final Chart whole;
    private final List<String> rows;
    private final double low;
    private final double high;

    HeatPlot(Chart whole) {
        this.whole = whole;
        rows = whole.series();
        DoubleSummaryStatistics values = whole.points().stream()
                .mapToDouble(point -> point.estimate().value())
                .summaryStatistics();
        double middle = whole.reference().orElse((values.getMin() + values.getMax()) / 2);
        double reach = Math.max(1e-9, Math.max(values.getMax() - middle, middle - values.getMin()));
        low = middle - reach;
        high = middle + reach;
    }

    @Override
    public int height(int width) {
        return 76 + ROW_HEIGHT * Math.max(3, Math.min(rows.size(), MOST_ROWS_IN_FULL)) + (slanted(width) ? 60 : 0);
    }

    @Override
    public boolean coloursSeries() {
        return false;
    }

    private boolean slanted(int width) {
        int room = Math.max(36, (width - LONGEST_NAME) / whole.categories().size());
        return whole.categories().stream().anyMatch(name -> ChartStyle.width(name, ChartStyle.SMALL) > room);
    }

    @Override
    public void paint(Chart panel, Graphics2D canvas, int width, int height) {
        boolean labelled = rows.size() <= MOST_ROWS_IN_FULL
                && (width - 80) / whole.categories().size() >= 28;
        // With no theme, a heat map has no axes.
        HeatMapChart chart = new HeatMapChart(width, height, ChartTheme.XChart);
        ChartStyle.apply(chart.getStyler());
        chart.setXAxisTitle(ChartStyle.fitted(whole.labels().category(), ChartStyle.LABEL, width));
        chart.setYAxisTitle(ChartStyle.fitted(whole.labels().series(), ChartStyle.LABEL, height));
        chart.getStyler()
                .setRangeColors(whole.reference().isPresent() ? DIVERGING : SEQUENTIAL)
                .setMin(low)
                .setMax(high)
                .setHeatMapDecimalValueFormatter(value -> Numbers.plain(value, whole.unit(), 1))
                .setXAxisLabelRotation(slanted(width) ? 45 : 0)
                // XChart spaces the names on both axes by this.
                .setXAxisTickMarkSpacingHint(labelled ? 1 : 36)
                .setPlotGridLinesVisible(false)
                .setPlotContentSize(1)
                .setLegendVisible(!labelled);
        List<Number[]> cells = new ArrayList<>();
        for (Point point : panel.points()) {
            // XChart counts rows from the bottom.
            cells.add(new Number[] {
                column(point), rows.size() - 1 - row(point), point.estimate().value()
            });
        }
        List<String> upwards = new ArrayList<>();
        names(rows).forEach(name -> upwards.add(0, name));
        chart.addSeries("values", names(whole.categories()), upwards, cells);
        if (labelled) {
            chart.addAnnotation(new Overlay(
                    (over, at) -> panel.points().forEach(point -> label(over, at.area(), point))));
        }
        chart.paint(canvas, width, height);
    }

    private static List<String> names(List<String> names) {
        return names.stream()
                .map(name -> ChartStyle.fitted(name, ChartStyle.SMALL, LONGEST_NAME))
                .toList();
    }

    private int column(Point point) {
        return whole.categories().indexOf(point.category());
    }

    private int row(Point point) {
        return rows.indexOf(point.series());
    }

    private void label(Graphics2D canvas, Rectangle2D area, Point point) {
        double width = area.getWidth() / whole.categories().size();
        double height = area.getHeight() / rows.size();
        Rectangle2D cell = new Rectangle2D.Double(
                area.getX() + column(point) * width, area.getY() + row(point) * height, width, height);
        canvas.setColor(Color.WHITE);
        canvas.setStroke(ChartStyle.THIN);
        canvas.draw(cell);
        double value = point.estimate().value();
        double depth = (value - low) / (high - low);
        boolean dark = whole.reference().isPresent() ? Math.abs(depth - 0.5) > 0.38 : depth > 0.72;
        String text = width >= 56
                ? whole.brief(point)
                : Numbers.plain(value, whole.unit(), whole.unit() == Unit.RATE ? 0 : 1);
        ChartStyle.write(
                canvas,
                text,
                ChartStyle.SMALL,
                dark ? Color.WHITE : ChartStyle.INK,
                cell.getCenterX(),
                cell.getCenterY(),
                0.5);
    }
}
