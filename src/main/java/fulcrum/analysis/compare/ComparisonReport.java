package fulcrum.analysis.compare;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.variant.Gaps;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.input.Refusal;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A comparison in words, tables and charts. */
public final class ComparisonReport {
    private static final int MOST_ROWS_ON_A_TERMINAL = 12;

    private record Figures(Gauge gauge, Estimate base, Estimate value) {
        Figures(Comparison.Shift shift) {
            this(shift.metric().gauge(), shift.base(), shift.value());
        }
    }

    private final Comparison comparison;
    private final List<Measured> asked;

    private ComparisonReport(Comparison comparison, List<Measured> asked) {
        this.comparison = comparison;
        this.asked = asked;
    }

    /** Leads with the first of these metrics, and then tells what else moves. */
    public static Result of(Comparison comparison, List<Measured> metrics) {
        ComparisonReport report = new ComparisonReport(comparison, metrics);
        Result.Builder result = Results.about(comparison.scenario(), comparison.basis())
                .lead(report.sentence(metrics.get(0))
                        + comparison.gaps(metrics.get(0)).leftOut())
                .notes(Walkovers.notes(Stream.concat(
                                Stream.of(comparison.base()),
                                comparison.rivals().stream().map(Comparison.Rival::reading))
                        .toList()))
                .notes(comparison.faults().notes());
        metrics.forEach(metric -> result.section(report.section(metric)));
        Stream.concat(metrics.stream(), Stream.of(Headline.of(comparison.scenario())))
                .distinct()
                .forEach(metric -> result.notes(comparison.gaps(metric).notes()));
        for (Comparison.Rival rival : comparison.rivals()) {
            result.section(report.whatElse(rival)).notes(report.notes(rival));
        }
        return result.section(comparison.faults().section()).build(report.data());
    }

    private String sentence(Measured metric) {
        if (comparison.base().find(metric).isEmpty()) {
            throw new Refusal("In the base, " + comparison.base().whyNot(metric));
        }
        List<Comparison.Shift> shifts = comparison.shifts(metric);
        if (shifts.isEmpty()) {
            throw new Refusal("None of the variants has the metric " + Words.quoted(metric.name()) + ".");
        }
        Unit unit = Measurement.unit(metric);
        Gaps gaps = comparison.gaps(metric);
        Comparator<Comparison.Shift> bySize =
                Comparator.comparingDouble(shift -> Math.abs(shift.difference().value()));
        Comparison.Shift largest = Collections.max(shifts, bySize);
        Comparison.Shift most =
                shifts.stream().filter(shift -> sign(shift) != 0).max(bySize).orElse(largest);
        if (sign(most) == 0) {
            String subject = shifts.size() == 1 ? most.rival().label() + " makes " : "The variants make ";
            return subject + nothing() + " to " + gaps.name()
                    + (isExact()
                            ? ""
                            : (shifts.size() == 1 ? " (" : " (the largest is ")
                                    + Numbers.difference(most.difference(), unit) + ")")
                    + ", which is " + Numbers.estimate(most.base(), unit) + " in the base.";
        }
        return most.rival().label() + (most.difference().value() > 0 ? " raises " : " lowers ") + gaps.name()
                + " from "
                + Numbers.estimate(most.base(), unit) + (gaps.hasStandIns() ? " for " + metric.subject() : "") + " to "
                + Numbers.estimate(most.value(), unit)
                + (gaps.hasStandIns()
                        ? " for " + comparison.shown(most.rival(), metric).subject()
                        : "") + " ("
                + Numbers.difference(most.difference(), unit) + ")"
                + (shifts.size() == 1
                        ? "."
                        : ", the largest " + (most.equals(largest) ? "" : "sure ") + "change of the " + shifts.size()
                                + " variants.");
    }

    private Section section(Measured metric) {
        Unit unit = Measurement.unit(metric);
        String name = comparison.gaps(metric).name();
        ResultTable.Builder table = ResultTable.titled(name, "Variant", name, "Difference", "");
        table.row(Cell.text("base"), Cell.of(comparison.base().get(metric), unit), Cell.BLANK, Cell.BLANK);
        Chart.Builder chart = Chart.of(Chart.Kind.TORNADO, "Change in " + name)
                .categories("Variant")
                .values("Change in " + name, unit)
                .reference(0);
        for (Comparison.Shift shift : comparison.shifts(metric)) {
            String label = shift.rival().label();
            table.row(
                    Cell.text(label),
                    Cell.of(shift.value(), unit),
                    Cell.difference(shift.difference(), unit),
                    Cell.text(verdict(shift)));
            chart.add(label, shift.difference());
        }
        for (Comparison.Rival rival : comparison.rivals()) {
            if (comparison.shift(rival, metric).isEmpty()) {
                table.row(Cell.text(rival.label()), Cell.BLANK, Cell.BLANK, Cell.text("has no " + metric.name()));
            }
        }
        return Section.of(name, table.build(), chart.build(sentence(metric)).asDetail());
    }

    /** The other metrics that surely move: those that move most for their size first. */
    private Section whatElse(Comparison.Rival rival) {
        String title = "What else changes: " + rival.label();
        List<Comparison.Shift> others = comparison.shifts(rival).stream()
                .filter(shift -> !asked.contains(shift.metric()))
                .filter(shift -> !comparison.scenario().onlyRestates(shift.metric()))
                .toList();
        List<Comparison.Shift> moving = others.stream()
                .filter(shift -> sign(shift) != 0)
                .sorted(Comparator.comparingDouble(shift -> -weight(shift)))
                .toList();
        int room = Math.max(3, MOST_ROWS_ON_A_TERMINAL / comparison.rivals().size());
        // Allies win together, and one row says so.
        Set<Figures> seen = new HashSet<>();
        List<Comparison.Shift> shown = moving.stream()
                .filter(shift -> !isOneOfMany(shift.metric()))
                .filter(shift -> seen.add(new Figures(shift)))
                .limit(room)
                .toList();
        List<Block> blocks = new ArrayList<>();
        if (!shown.isEmpty()) {
            blocks.add(table(title, shown));
        }
        String more = moving.size() > shown.size()
                ? Numbers.count(moving.size() - shown.size(), "more metric") + " moved; --format csv has all. "
                : "";
        String still = moving.size() < others.size()
                ? "There is " + nothing() + " in " + Numbers.count(others.size() - moving.size(), "other metric") + "."
                : "";
        if (!(more + still).isEmpty()) {
            blocks.add(Block.paragraph((more + still).strip()));
        }
        return new Section(title, blocks);
    }

    /** The mean of a {@code count} speaks for its members. */
    private boolean isOneOfMany(Measured metric) {
        return comparison.scenario().named(metric.subject()).stream()
                .anyMatch(actor -> actor.name().equals(metric.subject())
                        && !actor.name().equals(actor.entry().text()));
    }

    private static double weight(Comparison.Shift shift) {
        double scale = shift.metric().gauge().rate()
                ? 1
                : Math.max(
                        1,
                        Math.abs(shift.base().value()) + Math.abs(shift.value().value()));
        return Math.abs(shift.difference().value()) / scale;
    }

    private static ResultTable table(String title, List<Comparison.Shift> shifts) {
        ResultTable.Builder table = ResultTable.titled(title, "Metric", "Base", "Variant", "Difference");
        for (Comparison.Shift shift : shifts) {
            Unit unit = Measurement.unit(shift.metric());
            table.row(
                    Cell.text(shift.metric().name()),
                    Cell.of(shift.base(), unit),
                    Cell.of(shift.value(), unit),
                    Cell.difference(shift.difference(), unit));
        }
        return table.build();
    }

    private List<String> notes(Comparison.Rival rival) {
        List<String> notes = new ArrayList<>();
        Set<Mistake> known = Set.copyOf(comparison.scenario().notes());
        rival.scenario().notes().stream()
                .filter(note -> !known.contains(note))
                .forEach(note -> notes.add("with " + rival.label() + ", " + note));
        return notes;
    }

    private ResultTable data() {
        ResultTable.Builder table = ResultTable.titled(
                "Differences", "variant", "subject", "metric", "value", "base", "difference", "verdict");
        for (Comparison.Rival rival : comparison.rivals()) {
            for (Comparison.Shift shift : comparison.shifts(rival)) {
                Unit unit = Measurement.unit(shift.metric());
                table.row(
                        Cell.text(rival.label()),
                        Cell.text(shift.metric().subject()),
                        Cell.text(shift.metric().gauge().name()),
                        Cell.of(shift.value(), unit),
                        Cell.of(shift.base(), unit),
                        Cell.difference(shift.difference(), unit),
                        Cell.text(verdict(shift)));
            }
        }
        return table.build();
    }

    /** A metric that was not asked about is one of many that might have caught the eye, so it must be clearer. */
    private int sign(Comparison.Shift shift) {
        int metrics = asked.contains(shift.metric())
                ? asked.size()
                : comparison.base().metrics().size();
        return Noise.among((double) metrics * comparison.rivals().size()).sign(shift.difference());
    }

    private String verdict(Comparison.Shift shift) {
        int sign = sign(shift);
        return sign == 0 ? nothing() : sign > 0 ? "higher" : "lower";
    }

    private String nothing() {
        return isExact() ? "no difference" : "no measurable difference";
    }

    private boolean isExact() {
        return comparison.basis() instanceof Provenance.Exact;
    }
}
