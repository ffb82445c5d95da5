package fulcrum.analysis.sweep;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.variant.Gaps;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.UnreadPaths;
import fulcrum.analysis.variant.Variation;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.input.Refusal;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** A sweep in words and charts. */
public final class SweepReport {
    /** More than these would fill several screens, or a picture too fine to read. */
    private static final int MOST_ON_A_TERMINAL = 400;

    private static final int MOST_PANELS = 24;

    private final Sweep sweep;
    private final Grid grid;
    private final Measured metric;
    private final Gaps gaps;
    private final String name;
    private final Unit unit;
    private final Map<Grid.Point, Estimate> estimates;

    private SweepReport(Sweep sweep, Measured metric) {
        this.sweep = sweep;
        this.grid = sweep.grid();
        this.metric = metric;
        this.gaps = sweep.gaps(metric);
        this.name = gaps.name();
        this.unit = Measurement.unit(metric);
        this.estimates = sweep.estimates(metric);
        if (estimates.isEmpty()) {
            throw new Refusal("None of these variants has the metric " + Words.quoted(metric.name()) + ".");
        }
    }

    /** Tells of these metrics, and leads with the first. The tidy table has all that were measured. */
    public static Result of(Sweep sweep, List<Measured> metrics) {
        List<SweepReport> reports =
                metrics.stream().map(metric -> new SweepReport(sweep, metric)).toList();
        SweepReport first = reports.get(0);
        Result.Builder result = Results.about(
                        sweep.scenario(), sweep.basis(), sweep.grid().fields())
                .lead(first.sentence() + first.leftOut())
                .notes(UnreadPaths.notes(sweep.grid(), sweep.scenario()))
                .notes(Walkovers.notes(sweep.readings().values()))
                .notes(sweep.faults().notes());
        for (SweepReport report : reports) {
            result.notes(report.gaps.notes());
            sweep.reversals(report.metric).forEach(reversal -> result.finding(report.finding(reversal)));
            result.section(report.section(!report.metric.equals(first.metric)));
        }
        return result.section(sweep.faults().section()).build(sweep.grid().metrics(sweep.readings()));
    }

    private String sentence() {
        String told = summary();
        return (gaps.hasStandIns() ? Character.toUpperCase(told.charAt(0)) + told.substring(1) : told) + gaps.leftOut();
    }

    private String summary() {
        Grid.Point lowest = extreme(-1);
        Grid.Point highest = extreme(1);
        if (estimates.size() == 1) {
            return name + " is " + at(lowest) + ".";
        }
        Noise noise = Noise.among(estimates.size() * (estimates.size() - 1.0) / 2);
        if (noise.sign(estimate(highest).minus(estimate(lowest))) == 0) {
            double mean = estimates.values().stream()
                    .mapToDouble(Estimate::value)
                    .average()
                    .orElseThrow();
            return sweep.basis() instanceof Provenance.Exact
                    ? "These values make no difference: " + name + " stays at " + Numbers.plain(mean, unit) + "."
                    : "These values make no measurable difference: " + name + " stays near "
                            + Numbers.plain(mean, unit, Numbers.decimals(estimate(lowest), unit)) + ".";
        }
        Variation axis = grid.axes().get(0);
        if (grid.axes().size() > 1
                || !axis.isNumeric()
                || !sweep.reversals(metric).isEmpty()) {
            return name + " runs from " + at(lowest) + " to " + at(highest) + "." + nearestEven();
        }
        List<Grid.Point> line = axis.ascending().stream()
                .map(position -> lowest.with(0, position))
                .filter(estimates::containsKey)
                .toList();
        boolean rises = line.indexOf(lowest) < line.indexOf(highest);
        return name + (rises ? " rises from " : " falls from ") + at(line.get(0)) + " to "
                + at(line.get(line.size() - 1)) + "." + nearestEven();
    }

    /** Only where the sweep passes through an even fight. */
    private String nearestEven() {
        if (!metric.gauge().equals(Gauge.SCORE)
                || estimates.size() < 3
                || estimate(extreme(-1)).value() > 0.5
                || estimate(extreme(1)).value() < 0.5) {
            return "";
        }
        return " The nearest to even is " + at(best(estimate -> -Math.abs(estimate.value() - 0.5))) + ".";
    }

    private String leftOut() {
        int invalid = sweep.faults().count();
        return invalid == 0
                ? ""
                : " Left out as invalid: " + Numbers.count(invalid) + " of "
                        + Numbers.count(grid.size().longValue(), "variant") + ".";
    }

    private Finding finding(Reversal reversal) {
        Variation axis = grid.axes().get(reversal.axis());
        String others = grid.label(reversal.from(), other -> other != reversal.axis());
        boolean falls = reversal.change().value() < 0;
        return new Finding(
                Finding.Severity.WARNING,
                "More " + axis.name() + " mostly " + (falls ? "raises " : "lowers ") + name
                        + ", but going from "
                        + axis.values().get(reversal.from().at(reversal.axis())) + " to "
                        + axis.values().get(reversal.to().at(reversal.axis()))
                        + (others.isEmpty() ? "" : " with " + others) + (falls ? " lowers it: " : " raises it: ")
                        + Numbers.difference(reversal.change(), unit) + "."
                        + (reversal.lines() > 1
                                ? " It also turns back at " + Numbers.count(reversal.lines() - 1, "other setting") + "."
                                : ""),
                List.of());
    }

    private Section section(boolean withSentence) {
        Chart chart = SweepChart.of(grid, metric, name, estimates, sentence());
        List<Block> blocks = new ArrayList<>();
        if (withSentence) {
            blocks.add(Block.paragraph(sentence()));
        }
        if (chart.panels().size() > MOST_PANELS) {
            blocks.add(Block.paragraph("There are too many combinations to draw. --format csv gives them all."));
        } else if (estimates.size() > MOST_ON_A_TERMINAL) {
            blocks.add(chart.asDetail());
            blocks.add(Block.paragraph("The grid has " + Numbers.count(estimates.size(), "cell")
                    + ": --out DIR draws it, and --format csv lists it."));
        } else {
            blocks.add(chart);
        }
        double margin =
                estimates.values().stream().mapToDouble(Estimate::margin).max().orElseThrow();
        if (grid.axes().size() > 1 && margin > 0) {
            Estimate widest = new Estimate(0, -margin, margin);
            blocks.add(Block.paragraph(
                    "Each cell is within " + Numbers.margin(widest, unit, Numbers.decimals(widest, unit))
                            + (unit == Unit.RATE ? " points." : ".")));
        }
        return new Section(chart.title(), blocks);
    }

    private Grid.Point extreme(int direction) {
        return best(estimate -> direction * estimate.value());
    }

    private Grid.Point best(ToDoubleFunction<Estimate> merit) {
        return Collections.max(estimates.entrySet(), Map.Entry.comparingByValue(Comparator.comparingDouble(merit)))
                .getKey();
    }

    private Estimate estimate(Grid.Point point) {
        return Objects.requireNonNull(estimates.get(point));
    }

    private String at(Grid.Point point) {
        String label = grid.label(point);
        String whose = gaps.hasStandIns() ? " for " + sweep.shown(point, metric).subject() : "";
        return Numbers.estimate(estimate(point), unit)
                + whose
                + (grid.axes().size() > 1 ? " (" + label + ")" : " at " + label);
    }
}
