package fulcrum.analysis.sensitivity;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** A sensitivity analysis in words and as a tornado chart. */
public final class SensitivityReport {
    private static final int MOST_CHARTED = 25;

    private final Sensitivity found;
    private final Unit unit;

    private SensitivityReport(Sensitivity found) {
        this.found = found;
        this.unit = Measurement.unit(found.metric());
    }

    public static Result of(Sensitivity found) {
        SensitivityReport report = new SensitivityReport(found);
        return Results.about(found.scenario(), found.basis())
                .lead(report.sentence())
                .notes(found.cautions())
                .notes(found.faults().notes())
                .section(new Section(report.title(), found.movers().isEmpty() ? List.of() : report.ranking()))
                .section(report.unmoved())
                .section(found.faults().section())
                .build(report.data());
    }

    /** The largest swings, each step as it is. */
    public static Chart tornado(Sensitivity found) {
        SensitivityReport report = new SensitivityReport(found);
        Chart.Builder chart = Chart.of(Chart.Kind.TORNADO, report.title())
                .categories("Setting")
                .series("Changed to")
                .values("Change in " + found.metric().name(), report.unit)
                .reference(0);
        for (Sensitivity.Swing swing :
                found.movers().stream().limit(MOST_CHARTED).toList()) {
            String now = swing.path().slot().shown();
            String label =
                    swing.path().name() + (now.isEmpty() ? "" : "=" + now) + (swing.isRuling() ? " (ruling)" : "");
            swing.steps().forEach(step -> chart.add(step.value(), label, step.difference()));
        }
        return chart.build(report.sentence());
    }

    private String title() {
        return "What moves " + found.metric().name();
    }

    private String sentence() {
        String base = found.metric().name() + " is " + Numbers.estimate(found.base(), unit);
        List<Sensitivity.Swing> movers = found.movers();
        if (movers.isEmpty()) {
            return base + ", and no step makes " + (isExact() ? "any" : "a measurable") + " difference to it.";
        }
        String lead = base + ", and " + movers.get(0).path().name() + " has the widest swing" + span(movers.get(0))
                + ": " + largest(movers.get(0)) + ".";
        long tried = found.swings().stream().filter(Sensitivity.Swing::isRuling).count();
        List<Sensitivity.Swing> rulings =
                movers.stream().filter(Sensitivity.Swing::isRuling).toList();
        if (tried == 0) {
            return lead;
        }
        String matter = lead + " Of " + Numbers.count(tried, "ruling") + " tried, "
                + (rulings.isEmpty() ? "none" : rulings.size()) + (rulings.size() > 1 ? " matter" : " matters")
                + " here";
        return rulings.isEmpty() || movers.get(0).isRuling()
                ? matter + "."
                : matter + "; at most, " + largest(rulings.get(0)) + ".";
    }

    /** Only where it moves both ways is a swing wider than its largest step. */
    private String span(Sensitivity.Swing swing) {
        boolean bothWays = swing.steps().stream()
                .filter(Sensitivity.Step::measurable)
                .allMatch(step -> Math.abs(step.difference().value()) < swing.size());
        return bothWays
                ? " (" + Numbers.gap(swing.size(), unit, Numbers.decimals(found.base(), unit))
                        + " from lowest to highest)"
                : "";
    }

    private String largest(Sensitivity.Swing swing) {
        Sensitivity.Step step = Collections.max(
                swing.steps().stream().filter(Sensitivity.Step::measurable).toList(),
                Comparator.comparingDouble(each -> Math.abs(each.difference().value())));
        return swing.path().name() + "=" + step.value() + " gives " + Numbers.difference(step.difference(), unit);
    }

    private List<Block> ranking() {
        int more = found.movers().size() - MOST_CHARTED;
        return more <= 0
                ? List.of(tornado(found))
                : List.of(tornado(found), Block.paragraph(more + " more move it less; --format csv has them all."));
    }

    private Section unmoved() {
        List<Sensitivity.Swing> still =
                found.swings().stream().filter(swing -> swing.size() == 0).toList();
        List<Block> blocks = new ArrayList<>();
        for (boolean rulings : List.of(true, false)) {
            String names = still.stream()
                    .filter(swing -> swing.isRuling() == rulings)
                    .map(swing -> swing.path().name())
                    .collect(Collectors.joining(", "));
            if (!names.isEmpty()) {
                blocks.add(Block.paragraph((rulings ? "Rulings: " : "Settings: ") + names + "."));
            }
        }
        double hidden = still.stream()
                .flatMap(swing -> swing.steps().stream())
                .mapToDouble(step ->
                        Math.max(-step.difference().low(), step.difference().high()))
                .max()
                .orElse(0);
        if (!isExact() && hidden > 0) {

            blocks.add(Block.paragraph("An effect of up to " + Numbers.gap(hidden, unit, 0)
                    + " could hide among these. More trials, or --exact, would show it."));
        }
        return new Section(isExact() ? "No difference" : "No measurable difference", blocks);
    }

    private ResultTable data() {
        ResultTable.Builder table = ResultTable.titled(
                "Steps",
                "path",
                "from",
                "to",
                "subject",
                "metric",
                "value",
                "difference",
                "measurable",
                "swing",
                "ruling");
        for (Sensitivity.Swing swing : found.swings()) {
            for (Sensitivity.Step step : swing.steps()) {
                table.row(
                        Cell.text(swing.path().name()),
                        Cell.text(swing.path().slot().shown()),
                        Cell.text(step.value()),
                        Cell.text(found.metric().subject()),
                        Cell.text(found.metric().gauge().name()),
                        Cell.of(step.estimate(), unit),
                        Cell.difference(step.difference(), unit),
                        Cell.text(Boolean.toString(step.measurable())),
                        new Cell.Plain(swing.size(), unit),
                        Cell.text(Boolean.toString(swing.isRuling())));
            }
        }
        return table.build();
    }

    private boolean isExact() {
        return found.basis() instanceof Provenance.Exact;
    }
}
