package fulcrum.report.chart;

import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The span of a chart's value axis: every interval, the reference, and zero. */
record Scale(double low, double high) {
    static Scale of(Chart chart) {
        DoubleSummaryStatistics span = chart.points().stream()
                .flatMapToDouble(point ->
                        DoubleStream.of(point.estimate().low(), point.estimate().high()))
                .summaryStatistics();
        span.accept(0);
        if (chart.kind() != Chart.Kind.TORNADO) {
            chart.reference().ifPresent(span);
        }
        return new Scale(span.getMin(), span.getMax() > span.getMin() ? span.getMax() : span.getMin() + 1);
    }

    /** With room beyond the furthest values, as a share of the span. Zero stays at the edge. */
    Scale padded(double share) {
        double room = share * (high - low);
        return new Scale(low < 0 ? low - room : low, high > 0 ? high + room : high);
    }

    /** Whether an interval is wide enough to be seen; a narrower one would draw as a speck. */
    boolean shows(Estimate estimate) {
        return estimate.high() - estimate.low() > (high - low) / 100;
    }

    /** No rate is marked past 100%, though a label may need the room. */
    static String tick(double value, Unit unit) {
        return unit == Unit.RATE && Math.abs(value) > 1 + 1e-9 ? " " : Numbers.brief(value, unit);
    }
}
