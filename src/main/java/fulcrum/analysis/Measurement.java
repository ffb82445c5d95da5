package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.Unit;
import java.util.List;

/** A scenario's numbers, each with its 95% interval, whether they were sampled or worked out exactly. */
public sealed interface Measurement permits Sample, Enumeration {
    /**
     * Measures a scenario. If the effort's watch is cancelled, a sample holds the trials played so far.
     *
     * @throws java.util.concurrent.CancellationException if it is cancelled with nothing measured
     */
    static Measurement of(Scenario scenario, Play play, Effort effort) {
        return of(PerfectPlay.compile(scenario, play, effort.watch()), effort);
    }

    static Measurement of(Compiled compiled, Effort effort) {
        if (effort.depth() instanceof Effort.Trials trials) {
            return Sample.of(compiled, trials.count(), effort);
        }
        if (effort.depth() instanceof Effort.Precision precision) {
            return Sample.until(compiled, precision.halfWidth(), effort);
        }
        return Enumeration.of(compiled, effort.watch());
    }

    static Unit unit(Measured metric) {
        return metric.gauge().rate() ? Unit.RATE : Unit.AMOUNT;
    }

    Compiled compiled();

    Estimate estimate(Measured metric);

    /** Of every metric, in the order of {@link Compiled#metrics}. */
    default List<Estimate> estimates() {
        return compiled().metrics().stream().map(this::estimate).toList();
    }

    /** How often each value of an observation occurred. */
    Counts observed(String observation);

    Provenance.Basis basis();
}
