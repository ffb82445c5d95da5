package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Intervals;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.audit.measure.Cost;
import fulcrum.engine.narrate.Narrator;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.ResultTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** A few trials of a scenario that is too large for the sampler, each played a step at a time. */
record StepByStep(Map<Measured, Estimate> metrics, Provenance.Basis basis) {
    private static final int FEWEST = 100;
    private static final int MOST = 100_000;

    /** As many as the work pays for. A metric that is a mean over a count which varies is left out. */
    static StepByStep of(Scenario scenario, Cost cost, double work, Effort effort) {
        Compiled compiled = scenario.compile(Play.AS_WRITTEN);
        long trials = (long) Math.max(FEWEST, Math.min(MOST, work / cost.stepByStep()));
        List<SummaryStatistics> seen = compiled.metrics().stream()
                .map(unused -> new SummaryStatistics())
                .toList();
        for (long trial = 1; trial <= trials; trial++) {
            if (effort.watch().cancelled()) {
                throw new CancellationException();
            }
            List<Double> values =
                    Narrator.tell(compiled.program(), effort.seed(), trial).metrics();
            IntStream.range(0, seen.size()).forEach(i -> seen.get(i).addValue(values.get(i)));
        }
        Map<Measured, Estimate> metrics = new LinkedHashMap<>();
        for (int i = 0; i < seen.size(); i++) {
            Measured metric = compiled.metrics().get(i);
            double mean = seen.get(i).getMean();
            double variance = seen.get(i).getPopulationVariance();
            if (compiled.divisor(i).isEmpty()) {
                metrics.put(
                        metric,
                        metric.gauge().rate()
                                ? Intervals.rate(mean, variance, trials)
                                : Intervals.mean(mean, variance, trials));
            }
        }
        return new StepByStep(metrics, new Provenance.Sampled(trials, effort.seed(), false));
    }

    Optional<Estimate> find(Measured metric) {
        return Optional.ofNullable(metrics.get(metric));
    }

    /** In the columns of every other report. */
    ResultTable data() {
        ResultTable.Builder table = ResultTable.titled("Metrics", "subject", "metric", "value");
        metrics.forEach((metric, estimate) -> table.row(
                Cell.text(metric.subject()),
                Cell.text(metric.gauge().name()),
                Cell.of(estimate, Measurement.unit(metric))));
        return table.build();
    }
}
