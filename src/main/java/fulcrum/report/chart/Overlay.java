package fulcrum.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.function.BiConsumer;
import org.knowm.xchart.internal.chartpart.Annotation;

/** Labels that XChart has no place for, drawn once it has laid out its axes. */
final class Overlay extends Annotation {
    private final BiConsumer<Graphics2D, Overlay> drawing;

    Overlay(BiConsumer<Graphics2D, Overlay> drawing) {
        super(false);
        this.drawing = drawing;
    }

    @Override
    public void paint(Graphics2D canvas) {
        drawing.accept(canvas, this);
    }

    int x(double value) {
        return getXAxisScreenValue(value);
    }

    Rectangle2D area() {
        int left = getXAxisScreenValueForMin();
        int top = getYAxisScreenValueForMin();
        return new Rectangle2D.Double(left, top, getXAxisScreenValueForMax() - left, getYAxisScreenValueForMax() - top);
    }
}
