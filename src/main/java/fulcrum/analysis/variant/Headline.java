package fulcrum.analysis.variant;

import fulcrum.analysis.Measurement;
import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.game.Team;
import fulcrum.result.Chart;
import fulcrum.scenario.Name;
import java.util.List;
import java.util.function.Supplier;

/** The metric that an analysis is about, unless the designer names another. */
public final class Headline {
    /** What the headlines of variants with different first characters are called together. */
    public static final String OF_SEVERAL = "the first character's score";

    private Headline() {}

    /** The score of the first conflict's first side, if that is a team; or else of its leader, or all of that kind. */
    public static Measured of(Scenario scenario) {
        List<Actor> side = scenario.conflicts().get(0).sides().get(0);
        Name subject = Team.madeOf(scenario.teams(), side)
                .map(Team::name)
                .orElse(scenario.conflicts().get(0).members().get(0).entry());
        return new Measured(subject.text(), Gauge.SCORE);
    }

    /**
     * The metric that a variant answers with. That is the one asked for, unless it is the base's headline and the variant
     * lacks that character: then the variant's own headline stands in.
     */
    public static Measured inVariant(
            Measured asked, Scenario base, VariantEstimates reading, Supplier<Scenario> variant) {
        return reading.lists(asked) || !asked.equals(of(base)) ? asked : of(variant.get());
    }

    /** Where a chart of this metric marks an even fight, if it has such a place. */
    public static Chart.Builder marked(Chart.Builder chart, Measured metric) {
        return marked(chart, metric, metric.name());
    }

    /** The same, with the values under another name. */
    public static Chart.Builder marked(Chart.Builder chart, Measured metric, String name) {
        chart.values(name, Measurement.unit(metric));
        return metric.gauge().equals(Gauge.SCORE) ? chart.reference(0.5) : chart;
    }
}
