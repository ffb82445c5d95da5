package fulcrum.analysis.variant;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.ResultTable;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A measurement's estimates without its program, small enough to keep for every cell of a grid. */
public final class VariantEstimates {
    private final List<Measured> metrics;

    /** Value, low and high for each metric, or NaN if it has no value. The collector moves one array far faster than as many estimates. */
    private final double[] estimates;

    private final Provenance.Basis basis;

    public VariantEstimates(Measurement measurement) {
        this(measurement, measurement.compiled().metrics());
    }

    /** @param metrics a list equal to the measurement's, which many readings can share */
    VariantEstimates(Measurement measurement, List<Measured> metrics) {
        this(metrics, measurement.estimates(), measurement.basis());
    }

    private VariantEstimates(List<Measured> metrics, List<Optional<Estimate>> all, Provenance.Basis basis) {
        this.metrics = metrics;
        this.basis = basis;
        estimates = new double[3 * metrics.size()];
        int at = 0;
        for (Optional<Estimate> found : all) {
            Estimate estimate = found.orElseGet(() -> Estimate.exactly(Double.NaN));
            estimates[at++] = estimate.value();
            estimates[at++] = estimate.low();
            estimates[at++] = estimate.high();
        }
    }

    /** With more metrics, which were measured some other way. */
    public VariantEstimates with(Map<Measured, Estimate> more) {
        return new VariantEstimates(
                Stream.concat(metrics.stream(), more.keySet().stream()).toList(),
                Stream.concat(
                                IntStream.range(0, metrics.size()).mapToObj(this::estimate),
                                more.values().stream().map(Optional::of))
                        .toList(),
                basis);
    }

    /** Measures those of these metrics that the scenario has, or all of its metrics if none is named. */
    public static VariantEstimates of(Scenario scenario, List<Measured> metrics, Effort effort) {
        return new VariantEstimates(Measurement.of(scenario, Play.AS_WRITTEN.measuringOnly(metrics), effort));
    }

    /** How a job's numbers were got, from the outcomes of all its cells. */
    public static Provenance.Basis basis(List<Outcome<VariantEstimates>> outcomes, Effort effort) {
        List<VariantEstimates> readings =
                outcomes.stream().flatMap(outcome -> outcome.value().stream()).toList();
        boolean partial = outcomes.stream().anyMatch(Outcome.Skipped.class::isInstance)
                || readings.stream().anyMatch(VariantEstimates::partial);
        return basis(readings.stream().mapToLong(VariantEstimates::trials).sum(), partial, effort);
    }

    /** Exact results carry no mark of being partial, so an exact job that was cut short is given up. */
    public static Provenance.Basis basis(long trials, boolean partial, Effort effort) {
        boolean exact = effort.depth() instanceof Effort.Exact;
        if (partial && (exact || trials == 0)) {
            throw new CancellationException();
        }
        return exact ? new Provenance.Exact() : new Provenance.Sampled(trials, effort.seed(), partial);
    }

    public List<Measured> metrics() {
        return metrics;
    }

    /** Variants differ in their metrics when they differ in who takes part, and a metric may have no value. */
    public Optional<Estimate> find(Measured metric) {
        return IntStream.range(0, metrics.size())
                .filter(i -> same(metrics.get(i), metric))
                .mapToObj(this::estimate)
                .findFirst()
                .flatMap(Function.identity());
    }

    public Estimate get(Measured metric) {
        return find(metric).orElseThrow(() -> new Refusal(whyNot(metric)));
    }

    /** Whether its scenario has this metric, with a value or without. */
    public boolean lists(Measured metric) {
        return metrics.stream().anyMatch(own -> same(own, metric));
    }

    /** Why it lacks this metric, as the end of a sentence about its variant. */
    public String whyNot(Measured metric) {
        return lists(metric) ? Measurement.noValue(metric) : "it has no metric " + Words.quoted(metric.name()) + ".";
    }

    /** Itself, unless it lacks one of these metrics. */
    public VariantEstimates having(List<Measured> needed) {
        needed.forEach(this::get);
        return this;
    }

    /** None if it is exact. */
    public long trials() {
        return basis instanceof Provenance.Sampled sampled ? sampled.trials() : 0;
    }

    public boolean partial() {
        return basis instanceof Provenance.Sampled sampled && sampled.partial();
    }

    /** Adds a row for each metric: these cells, then its subject, name and value. */
    public void addRows(List<Cell> leading, ResultTable.Builder table) {
        for (int i = 0; i < metrics.size(); i++) {
            Measured metric = metrics.get(i);
            List<Cell> row = new ArrayList<>(leading);
            row.add(Cell.text(metric.subject()));
            row.add(Cell.text(metric.gauge().name()));
            row.add(Cell.of(estimate(i), Measurement.unit(metric)));
            table.row(row);
        }
    }

    private Optional<Estimate> estimate(int metric) {
        int at = 3 * metric;
        return Double.isNaN(estimates[at])
                ? Optional.empty()
                : Optional.of(new Estimate(estimates[at], estimates[at + 1], estimates[at + 2]));
    }

    private static boolean same(Measured one, Measured other) {
        return one.gauge().name().equalsIgnoreCase(other.gauge().name())
                && one.subject().equalsIgnoreCase(other.subject());
    }
}
