package fulcrum.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Lines, bands and bars, as series of an XY chart. XChart's own error bars cannot be lopsided, as intervals are. */
record Shapes(XYChart chart) {
    static Shapes blank(int width, int height) {
        XYChart chart = new XYChart(width, height);
        ChartStyle.apply(chart.getStyler());
        return new Shapes(chart);
    }

    XYSeries line(double[] xs, double[] ys, Color colour, BasicStroke stroke) {
        XYSeries series = chart.addSeries("shape " + chart.getSeriesCollection().size(), xs, ys);
        series.setMarker(SeriesMarkers.NONE).setMarkerColor(colour);
        series.setLineColor(colour).setLineStyle(stroke);
        return series;
    }

    void polygon(double[] xs, double[] ys, Color colour) {
        line(xs, ys, colour, SeriesLines.NONE)
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.PolygonArea)
                .setFillColor(colour);
    }

    void box(double left, double right, double bottom, double top, Color colour) {
        polygon(new double[] {left, right, right, left}, new double[] {bottom, bottom, top, top}, colour);
    }

    void whisker(double fromX, double fromY, double toX, double toY) {
        line(new double[] {fromX, toX}, new double[] {fromY, toY}, ChartStyle.INK, ChartStyle.THIN);
    }
}
