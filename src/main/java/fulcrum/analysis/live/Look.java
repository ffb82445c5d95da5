package fulcrum.analysis.live;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.balance.Plots;
import fulcrum.analysis.compare.Comparison;
import fulcrum.analysis.compare.ComparisonReport;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.run.Run;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Reading;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Result;
import fulcrum.result.Section;
import fulcrum.result.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the trials so far say of a scenario, and of how it differs from a baseline. */
public record Look(Scenario scenario, Measurement measurement, Optional<Look> baseline) {
    public Measured headline() {
        return Headline.of(scenario);
    }

    public Estimate score() {
        return measurement.estimate(headline());
    }

    /** The outcomes first, then what moves most visibly, and the long tables last. */
    public Result result() {
        Outcomes outcomes = new Outcomes(scenario, measurement);
        List<Section> tables = outcomes.sections();
        Result.Builder result = Run.opening(scenario, measurement, outcomes);
        baseline.map(this::against).ifPresent(result::section);
        result.section(withoutCharts(tables.get(0)));
        plots().forEach(result::section);
        tables.subList(1, tables.size()).forEach(result::section);
        return result.build(outcomes.data());
    }

    public List<Section> plots() {
        Plots plots = new Plots(measurement);
        return List.of(plots.distributions(), plots.steps());
    }

    private static Section withoutCharts(Section section) {
        return new Section(
                section.title(),
                section.blocks().stream()
                        .filter(block -> !(block.shown() instanceof Chart))
                        .toList());
    }

    private Section against(Look base) {
        Comparison.Rival rival = new Comparison.Rival("The change", scenario, new Reading(measurement));
        Comparison comparison = new Comparison(
                base.scenario, new Reading(base.measurement), List.of(rival), new Faults(), measurement.basis());
        Result report = ComparisonReport.of(comparison, List.of(base.headline()));
        List<Block> blocks = new ArrayList<>(List.of(Block.paragraph(report.lead())));
        // The first table only repeats the sentence.
        report.blocks().stream()
                .filter(Table.class::isInstance)
                .map(Table.class::cast)
                .skip(1)
                .forEach(moved -> blocks.add(new Table("What else changes", moved.columns(), moved.rows())));
        return new Section("Against the baseline", blocks);
    }
}
