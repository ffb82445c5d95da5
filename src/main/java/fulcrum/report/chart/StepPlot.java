package fulcrum.report.chart;

import fulcrum.result.Chart;
import fulcrum.result.Chart.Point;
import fulcrum.result.Estimate;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.knowm.xchart.AnnotationLine;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Values over the steps of an x axis: lines in the bands of their intervals, or the columns of a distribution. */
final class StepPlot implements PanelPainter {
    private static final int THINNEST_COLUMN = 6;
    private static final int MOST_SERIES_AS_COLUMNS = 5;
    private static final int MOST_MARKERS = 30;
    private static final int AXIS_HEIGHT = 38;

    private final Chart whole;
    private final List<String> series;
    private final Palette palette;
    private final CategoryAxis steps;
    private final Scale scale;

    StepPlot(Chart whole, Palette palette) {
        this.palette = palette;
        this.whole = whole;
        scale = Scale.of(whole).padded(0.04);
        series = whole.series();
        steps = new CategoryAxis(whole.categories());
    }

    @Override
    public int height(int width) {
        return 140 + width / 4;
    }

    @Override
    public boolean coloursSeries() {
        return true;
    }

    @Override
    public void paint(Chart panel, Graphics2D canvas, int width, int height) {
        Shapes shapes = axes(width, height - AXIS_HEIGHT);
        boolean columns = whole.kind() == Chart.Kind.DISTRIBUTION
                && series.size() <= MOST_SERIES_AS_COLUMNS
                && series.size()
                                * (steps.end() - steps.start())
                                / steps.gap()
                                * THINNEST_COLUMN
                                * (series.size() > 3 ? 2 : 1)
                        <= width;
        for (String name : panel.series()) {
            Map<String, Point> line = panel.line(name);
            List<Point> points = steps.inOrder().stream()
                    .map(line::get)
                    .filter(Objects::nonNull)
                    .toList();
            if (columns) {
                points.forEach(point -> column(shapes, point, series.indexOf(name)));
            } else {
                line(shapes, points, palette.of(name));
            }
        }
        shapes.chart().addAnnotation(new Overlay((over, at) -> {
            steps.label(over, at);
            String title = ChartStyle.fitted(whole.labels().category(), ChartStyle.LABEL, width);
            ChartStyle.write(
                    over,
                    title,
                    ChartStyle.LABEL,
                    ChartStyle.SOFT,
                    at.area().getCenterX(),
                    at.area().getMaxY() + 30,
                    0.5);
        }));
        shapes.chart().paint(canvas, width, height - AXIS_HEIGHT);
    }

    private Shapes axes(int width, int height) {
        Shapes shapes = Shapes.blank(width, height);

        shapes.chart().setYAxisTitle(ChartStyle.fitted(whole.labels().value(), ChartStyle.LABEL, height));
        shapes.chart()
                .getStyler()
                .setXAxisMin(steps.start())
                .setXAxisMax(steps.end())
                .setYAxisMin(scale.low())
                .setYAxisMax(scale.high())
                .setYAxisTickMarkSpacingHint(height / 5)
                .setXAxisTicksVisible(false)
                .setXAxisTitleVisible(false)
                .setYAxisTickLabelsFormattingFunction(value -> Scale.tick(value, whole.unit()))
                .setMarkerSize(width < 400 ? 4 : 6)
                .setPlotContentSize(0.96);
        whole.reference().ifPresent(value -> shapes.chart().addAnnotation(new AnnotationLine(value, false, false)));
        return shapes;
    }

    private void column(Shapes shapes, Point point, int index) {
        double width = 0.8 * steps.gap() / series.size();
        double left = steps.place(point.category()) - 0.4 * steps.gap() + index * width;
        Estimate estimate = point.estimate();
        shapes.box(left + 0.03 * width, left + 0.97 * width, 0, estimate.value(), palette.of(point.series()));
        if (scale.shows(estimate)) {
            shapes.whisker(left + width / 2, estimate.low(), left + width / 2, estimate.high());
        }
    }

    private void line(Shapes shapes, List<Point> points, Color colour) {
        int count = points.size();
        double[] xs = new double[count];
        double[] ys = new double[count];
        double[] bandXs = new double[2 * count];
        double[] bandYs = new double[2 * count];
        for (int i = 0; i < count; i++) {
            Estimate estimate = points.get(i).estimate();
            xs[i] = steps.place(points.get(i).category());
            ys[i] = estimate.value();
            bandXs[i] = xs[i];
            bandYs[i] = estimate.low();
            bandXs[2 * count - 1 - i] = xs[i];
            bandYs[2 * count - 1 - i] = estimate.high();
        }
        shapes.polygon(bandXs, bandYs, new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 48));
        XYSeries line = shapes.line(xs, ys, colour, ChartStyle.LINE);
        if (count <= MOST_MARKERS) {
            line.setMarker(SeriesMarkers.CIRCLE);
        }
    }
}
