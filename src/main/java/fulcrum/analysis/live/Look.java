package fulcrum.analysis.live;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.Sample;
import fulcrum.analysis.balance.Plots;
import fulcrum.analysis.compare.Comparison;
import fulcrum.analysis.compare.ComparisonReport;
import fulcrum.analysis.run.FiredLines;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.run.Run;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the trials so far say of a scenario, and of how it differs from a baseline. */
public record Look(Scenario scenario, Measurement measurement, Sample plotted, Optional<Look> baseline) {
    private static final int CHIEF_DIFFERENCES = 4;

    /** Against a baseline, it is the same character's score in both, whichever side the character is on now. */
    public Measured headline() {
        return sharedScore().orElseGet(() -> Headline.of(scenario));
    }

    public Estimate score() {
        return measurement.estimate(headline());
    }

    /** The baseline's value of the headline, unless the two have no character in common. */
    public Optional<Estimate> baselineScore() {
        return baseline.flatMap(base -> sharedScore().flatMap(base.measurement::find));
    }

    private Optional<Measured> sharedScore() {
        return baseline.flatMap(
                base -> Stream.of(List.of(Headline.of(base.scenario), Headline.of(scenario)), scenario.metrics())
                        .flatMap(List::stream)
                        .filter(metric -> metric.gauge().equals(Gauge.SCORE))
                        .filter(this::hasValue)
                        .filter(base::hasValue)
                        .findFirst());
    }

    private boolean hasValue(Measured metric) {
        return scenario.metrics().contains(metric) && measurement.find(metric).isPresent();
    }

    /** What moves most visibly comes first, and the long tables last. */
    public Result result() {
        Outcomes outcomes = new Outcomes(scenario, measurement);
        List<Section> tables = outcomes.sections();
        Optional<Result> comparison =
                baseline.filter(base -> sharedScore().isPresent()).map(this::against);
        Result.Builder result = Run.opening(scenario, measurement, outcomes);
        if (baseline.isPresent() && comparison.isEmpty()) {
            result.note("None of these characters is in the baseline, so there is nothing to compare. Pin again.");
        }
        comparison.map(Look::chiefDifferences).ifPresent(result::section);
        result.section(new Section(tables.get(0).title(), blocks(tables.get(0), false)));
        for (Section plots : plots()) {
            result.section(chartsFirst(plots));
        }
        tables.subList(1, tables.size()).forEach(result::section);
        result.section(FiredLines.of(measurement));
        comparison.map(Look::everyDifference).ifPresent(result::section);
        return result.build(comparison.map(Result::data).orElseGet(outcomes::data));
    }

    public List<Chart> charts() {
        return plots().stream()
                .flatMap(section -> blocks(section, true).stream())
                .map(Chart.class::cast)
                .toList();
    }

    private List<Section> plots() {
        Plots plots = new Plots(plotted);
        return List.of(plots.distributions(), plots.steps());
    }

    private Section chartsFirst(Section plots) {
        List<Block> blocks = new ArrayList<>(blocks(plots, true));
        blocks.addAll(blocks(plots, false));
        if (!blocks.isEmpty()) {
            blocks.add(Block.paragraph("From " + Numbers.count(plotted.trials(), "trial") + "."));
        }
        return new Section(plots.title(), blocks);
    }

    private static List<Block> blocks(Section section, boolean charts) {
        return section.blocks().stream()
                .map(Block::shown)
                .filter(block -> block instanceof Chart == charts)
                .toList();
    }

    private Result against(Look base) {
        Comparison.Rival rival = new Comparison.Rival("The change", scenario, new VariantEstimates(measurement));
        // Given the baseline's scenario, a comparison would let another character stand in for one who has left.
        Comparison comparison = new Comparison(
                scenario, new VariantEstimates(base.measurement), List.of(rival), new Faults(), measurement.basis());
        return ComparisonReport.of(comparison, List.of(headline()));
    }

    /** A comparison's first table only repeats its sentence. Its second has the metrics that moved, most first. */
    private static Section chiefDifferences(Result comparison) {
        Stream<Block> moved = comparison.blocks().stream()
                .filter(ResultTable.class::isInstance)
                .map(ResultTable.class::cast)
                .skip(1)
                .map(table -> new ResultTable(
                        "What else moves most",
                        List.of("Metric", "Baseline", "Now", "Difference"),
                        table.rows().stream().limit(CHIEF_DIFFERENCES).toList()));
        return new Section(
                "Against the baseline",
                Stream.concat(Stream.of(Block.paragraph(comparison.lead())), moved)
                        .toList());
    }

    /** Without the column that names the one variant. */
    private static Section everyDifference(Result comparison) {
        List<String> columns = List.of("For", "Metric", "Now", "Baseline", "Difference", "Verdict");
        ResultTable.Builder table = ResultTable.titled("Every difference", columns);
        comparison.data().rows().forEach(row -> table.row(row.subList(1, row.size())));
        return Section.of("Every difference", table.build());
    }
}
