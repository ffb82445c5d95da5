package fulcrum.report.chart;

import fulcrum.result.Chart;
import fulcrum.result.Chart.Point;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.AnnotationLine;

/** Bars that lie in rows, so that long names stay readable: bar charts and tornadoes. */
final class RowPlot implements PanelPainter {
    private static final int LANE_HEIGHT = 22;
    private static final int AXIS_HEIGHT = 64;
    private static final double ROW_GAP = 0.6;
    private static final double FILLED = 0.97;

    private final Chart whole;
    private final Scale scale;
    private final boolean tornado;
    private final Palette palette;
    private final List<Double> rowTops = new ArrayList<>();

    /** A bar, in the lane whose middle is so many lanes from the top. */
    private record Bar(Point point, double lane) {}

    RowPlot(Chart whole, Palette palette) {
        this.palette = palette;
        this.whole = whole;
        scale = Scale.of(whole);
        tornado = whole.kind() == Chart.Kind.TORNADO;
        List<Chart> panels = whole.panels().stream().map(whole::panel).toList();
        double top = 0;
        rowTops.add(top);
        for (String category : whole.categories()) {
            top += ROW_GAP
                    + panels.stream()
                            .flatMap(panel -> bars(panel.at(category), 0).stream())
                            .mapToDouble(bar -> bar.lane() + 0.5 - ROW_GAP / 2)
                            .max()
                            .orElse(1);
            rowTops.add(top);
        }
    }

    /** In a tornado, a rise and a fall share a lane. */
    private List<Bar> bars(List<Point> row, double top) {
        List<Bar> bars = new ArrayList<>();
        int[] lanes = new int[2];
        for (Point point : row) {
            int side = tornado && point.estimate().value() < 0 ? 1 : 0;
            bars.add(new Bar(point, top + ROW_GAP / 2 + lanes[side]++ + 0.5));
        }
        return bars;
    }

    private double lanes() {
        return rowTops.get(rowTops.size() - 1);
    }

    @Override
    public int height(int width) {
        return AXIS_HEIGHT + (int) (lanes() * LANE_HEIGHT);
    }

    @Override
    public boolean coloursSeries() {
        return !tornado;
    }

    @Override
    public void paint(Chart panel, Graphics2D canvas, int width, int height) {
        List<String> names = whole.categories().stream()
                .map(name -> ChartStyle.fitted(name, ChartStyle.LABEL, width / 3))
                .toList();
        int margin = names.stream()
                .mapToInt(name -> ChartStyle.width(name, ChartStyle.LABEL))
                .max()
                .orElse(0);
        List<Bar> bars = new ArrayList<>();
        for (int row = 0; row < names.size(); row++) {
            bars.addAll(bars(panel.at(whole.categories().get(row)), rowTops.get(row)));
        }
        Shapes shapes = axes(width - margin, height);
        for (Bar bar : bars) {
            Estimate estimate = bar.point().estimate();
            shapes.box(0, estimate.value(), -bar.lane() - 0.44, -bar.lane() + 0.44, colour(bar.point()));
            if (scale.shows(estimate)) {
                shapes.whisker(estimate.low(), -bar.lane(), estimate.high(), -bar.lane());
            }
        }
        shapes.chart().addAnnotation(new Overlay((over, at) -> {
            for (int row = 0; row < names.size(); row++) {
                double middle = (rowTops.get(row) + rowTops.get(row + 1)) / 2;
                ChartStyle.write(over, names.get(row), ChartStyle.LABEL, ChartStyle.INK, 0, y(at, middle), 1);
            }
            bars.forEach(bar -> label(over, at, bar));
        }));
        canvas.translate(margin, 0);
        shapes.chart().paint(canvas, width - margin, height);
    }

    private Shapes axes(int width, int height) {
        Shapes shapes = Shapes.blank(width, height);
        Scale axis = withLabels(width);
        boolean points = tornado && whole.unit() == Unit.RATE;
        shapes.chart()
                .setXAxisTitle(ChartStyle.fitted(
                        whole.labels().value() + (points ? " (points)" : ""), ChartStyle.LABEL, width));
        shapes.chart()
                .getStyler()
                .setXAxisMin(axis.low())
                .setXAxisMax(axis.high())
                .setYAxisMin(-lanes())
                .setYAxisMax(0.0)
                .setYAxisTicksVisible(false)
                .setYAxisTitleVisible(false)
                .setPlotGridHorizontalLinesVisible(false)
                .setPlotGridVerticalLinesVisible(true)
                .setXAxisTickLabelsFormattingFunction(
                        value -> points ? Numbers.brief(value * 100, Unit.AMOUNT) : Scale.tick(value, whole.unit()))
                .setPlotContentSize(FILLED);
        // A tornado's reference is the value that its differences start from, which is drawn at zero.
        if (tornado || whole.reference().isPresent()) {
            shapes.chart()
                    .addAnnotation(
                            new AnnotationLine(tornado ? 0 : whole.reference().getAsDouble(), true, false));
        }
        return shapes;
    }

    /** Leaves room for the label at the end of the longest bar, on each side that has bars. */
    private Scale withLabels(int width) {
        int widest = whole.points().stream()
                .mapToInt(point -> ChartStyle.width(text(point), ChartStyle.SMALL))
                .max()
                .orElse(0);
        double share = Math.min(0.3, (widest + 16.0) / width);
        return scale.padded(share / (1 - (scale.low() < 0 ? 2 : 1) * share));
    }

    private double y(Overlay at, double lane) {
        return at.area().getCenterY()
                + (lane / lanes() - 0.5) * FILLED * at.area().getHeight();
    }

    private Color colour(Point point) {
        return tornado ? ChartStyle.colour(point.estimate().value() < 0 ? 1 : 0) : palette.of(point.series());
    }

    private String text(Point point) {
        boolean stepped = tornado && !point.series().isEmpty();
        return (stepped ? ChartStyle.fitted(point.series(), ChartStyle.SMALL, 150) + ":  " : "") + whole.brief(point);
    }

    private void label(Graphics2D canvas, Overlay at, Bar bar) {
        Estimate estimate = bar.point().estimate();
        boolean left = estimate.value() < 0;
        double x = left ? at.x(estimate.low()) - 6 : at.x(estimate.high()) + 6;
        ChartStyle.write(
                canvas, text(bar.point()), ChartStyle.SMALL, ChartStyle.INK, x, y(at, bar.lane()), left ? 1 : 0);
    }
}
