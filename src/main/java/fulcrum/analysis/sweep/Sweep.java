package fulcrum.analysis.sweep;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Gaps;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.GridReadings;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A scenario measured at every point of a grid.
 *
 * @param readings of the points that could be measured, in the grid's order
 */
public record Sweep(
        Scenario scenario,
        Grid grid,
        Map<Grid.Point, VariantEstimates> readings,
        Faults faults,
        Provenance.Basis basis) {
    public static final int MOST_CELLS = 20_000;

    private static final int FEW_CELLS = 30;
    private static final long TRIALS_FOR_MANY = 100_000;

    /** The trials for each cell, unless the designer says otherwise. */
    public static long usualTrials(Grid grid) {
        return grid.exceeds(FEW_CELLS) ? TRIALS_FOR_MANY : Effort.DEFAULT_TRIALS;
    }

    /** Measures these metrics, or all if there are none, with this effort for each cell. */
    public static Sweep of(Scenario scenario, Grid grid, List<Measured> metrics, Effort effort) {
        if (grid.axes().isEmpty()) {
            throw new Refusal("Say what to vary, as in --vary PATH=1..6, or save a `sweep` in the file.");
        }
        if (grid.exceeds(MOST_CELLS)) {
            throw new Refusal("This sweep has " + Numbers.count(grid.size()) + " combinations, and the limit is "
                    + Numbers.count(MOST_CELLS) + ". Take fewer values, or let `tune` search them.");
        }
        List<Grid.Point> points = grid.points();
        GridReadings cells =
                new GridReadings(points.size(), cell -> grid.apply(points.get(cell), scenario), metrics, effort);
        grid.sharing(scenario.game()).forEach(axes -> cells.share(scenario.game(), axes));
        List<Outcome<VariantEstimates>> outcomes = cells.finish();
        Provenance.Basis basis = VariantEstimates.basis(outcomes, effort);
        Map<Grid.Point, VariantEstimates> readings = new LinkedHashMap<>();
        Faults faults = new Faults();
        for (int cell = 0; cell < points.size(); cell++) {
            Grid.Point point = points.get(cell);
            outcomes.get(cell).value().ifPresent(reading -> readings.put(point, reading));
            faults.add(() -> grid.label(point), outcomes.get(cell));
        }
        if (readings.isEmpty()) {
            throw faults.refusal();
        }
        return new Sweep(scenario, grid, Collections.unmodifiableMap(readings), faults, basis);
    }

    /** One metric wherever it was measured or another stands in, in the grid's order. */
    public Map<Grid.Point, Estimate> estimates(Measured metric) {
        Map<Grid.Point, Estimate> estimates = new LinkedHashMap<>();
        readings.forEach((point, reading) ->
                reading.find(shown(point, reading, metric)).ifPresent(estimate -> estimates.put(point, estimate)));
        return estimates;
    }

    /** The points that lack the metric. */
    Gaps gaps(Measured metric) {
        Gaps gaps = new Gaps(metric);
        readings.forEach((point, reading) -> gaps.add(() -> grid.label(point), reading, shown(point, reading, metric)));
        return gaps;
    }

    /** The metric, or what stands in for it at this point. */
    Measured shown(Grid.Point point, Measured metric) {
        return shown(point, Objects.requireNonNull(readings.get(point)), metric);
    }

    private Measured shown(Grid.Point point, VariantEstimates reading, Measured metric) {
        return Headline.inVariant(metric, scenario, reading, () -> grid.apply(point, scenario));
    }

    /** For each number that was varied, the worst place where more of it works against its own trend. */
    public List<Reversal> reversals(Measured metric) {
        return Reversal.in(grid, estimates(metric));
    }
}
