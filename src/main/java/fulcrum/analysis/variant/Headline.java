package fulcrum.analysis.variant;

import fulcrum.analysis.Measurement;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Chart;

/** The metric that an analysis is about, unless the designer names another. */
public final class Headline {
    private Headline() {}

    /** The score of the first character of the first conflict, or of all of that kind. */
    public static Measured of(Scenario scenario) {
        return new Measured(scenario.conflicts().get(0).members().get(0).entry().text(), Gauge.SCORE);
    }

    /** Where a chart of this metric marks an even fight, if it has such a place. */
    public static Chart.Builder marked(Chart.Builder chart, Measured metric) {
        chart.values(metric.name(), Measurement.unit(metric));
        return metric.gauge().equals(Gauge.SCORE) ? chart.reference(0.5) : chart;
    }
}
