package fulcrum.report.chart;

import fulcrum.result.Chart;
import java.awt.Graphics2D;

/** Draws the panels of one kind of chart, all on the scale of the whole. */
interface PanelPainter {
    int height(int width);

    /** Whether colour tells the series apart, so that the chart needs a legend. */
    boolean coloursSeries();

    void paint(Chart panel, Graphics2D canvas, int width, int height);
}
