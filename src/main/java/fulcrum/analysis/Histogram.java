package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * How often each value was observed. Observations within one trial may hang together, so the intervals count them as
 * worth no more than one for each trial.
 */
public final class Histogram {
    private final NavigableMap<Long, Double> counts = new TreeMap<>();
    private final Provenance.Basis basis;
    private final DoubleSupplier step;
    private double total;

    private Histogram(Measurement measurement, String observation) {
        basis = measurement.basis();
        step = () -> measurement instanceof Sample sample ? sample.stepOf(observation) : 0;
    }

    /** At whatever step the observation was made. */
    public static Histogram of(Measurement measurement, String observation) {
        Histogram all = new Histogram(measurement, observation);
        Counts counts = measurement.observed(observation);
        counts.cells().forEach(cell -> all.add(cell.value(), counts.count(cell)));
        return all;
    }

    /** One for each round or conflict at which the observation was made. */
    public static SortedMap<Long, Histogram> byStep(Measurement measurement, String observation) {
        SortedMap<Long, Histogram> steps = new TreeMap<>();
        Counts counts = measurement.observed(observation);
        for (Counts.Cell cell : counts.cells()) {
            steps.computeIfAbsent(cell.at(), unused -> new Histogram(measurement, observation))
                    .add(cell.value(), counts.count(cell));
        }
        steps.values().removeIf(Histogram::isEmpty);
        return steps;
    }

    private void add(long value, double count) {
        if (count > 0) {
            counts.merge(value, count, Double::sum);
            total += count;
        }
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    public long min() {
        return counts.firstKey();
    }

    public long max() {
        return counts.lastKey();
    }

    public double count(long value) {
        return counts.getOrDefault(value, 0.0);
    }

    /** How often the value occurs in an average trial. */
    public double perTrial(long value) {
        return count(value) / (basis instanceof Provenance.Sampled sampled ? sampled.trials() : 1);
    }

    public Estimate share(long value) {
        return share(value, value);
    }

    public Estimate share(long least, long most) {
        double within = counts.subMap(least, true, most, true).values().stream().reduce(0.0, Double::sum);
        double share = Math.min(1, within / total);
        return basis instanceof Provenance.Sampled sampled
                ? Intervals.share(share, (double) worth(sampled))
                : Estimate.exactly(share);
    }

    public Estimate mean() {
        double mean = new Mean().evaluate(values(), weights());
        return basis instanceof Provenance.Sampled sampled
                ? Intervals.mean(mean, variance(), worth(sampled), step.getAsDouble())
                : Estimate.exactly(mean);
    }

    public double standardDeviation() {
        return Math.sqrt(variance());
    }

    /** The least value that this share of the observations do not exceed. */
    public long percentile(double share) {
        double below = 0;
        for (long value : counts.keySet()) {
            below += count(value);
            if (below >= share * total * (1 - 1e-12)) {
                return value;
            }
        }
        return max();
    }

    private double variance() {
        return Math.max(0, new Variance(false).evaluate(values(), weights()));
    }

    private long worth(Provenance.Sampled sampled) {
        return Math.min(Math.round(total), sampled.trials());
    }

    private double[] values() {
        return counts.keySet().stream().mapToDouble(Long::doubleValue).toArray();
    }

    private double[] weights() {
        return counts.values().stream().mapToDouble(Double::doubleValue).toArray();
    }
}
