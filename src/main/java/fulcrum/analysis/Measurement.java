package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A scenario's numbers, each with its 95% interval, whether they were sampled or worked out exactly. */
public sealed interface Measurement permits Sample, Enumeration {
    /**
     * Measures a scenario. If the effort's watch is cancelled, a sample holds the trials played so far.
     *
     * @throws java.util.concurrent.CancellationException if it is cancelled with nothing measured
     */
    static Measurement of(Scenario scenario, Play play, Effort effort) {
        return of(PerfectPlay.compile(scenario, play, effort.threads(), effort.watch()), effort);
    }

    static Measurement of(Compiled compiled, Effort effort) {
        if (effort.depth() instanceof Effort.Trials trials) {
            return Sample.of(compiled, trials.count(), effort);
        }
        if (effort.depth() instanceof Effort.Precision precision) {
            return Sample.until(compiled, precision.halfWidth(), effort);
        }
        return Enumeration.of(compiled, effort);
    }

    static Unit unit(Measured metric) {
        return metric.gauge().rate() ? Unit.RATE : Unit.AMOUNT;
    }

    Compiled compiled();

    /**
     * The metric at this position in {@link Compiled#metrics}, unless no trial has a value for it: a share of a
     * character's conflicts, say, if every trial stops before the first.
     */
    Optional<Estimate> find(int metric);

    default Optional<Estimate> find(Measured metric) {
        return find(compiled().program().metric(metric.name()));
    }

    /** @throws Refusal if no trial has a value for it */
    default Estimate estimate(Measured metric) {
        return find(metric).orElseThrow(() -> new Refusal(noValue(metric)));
    }

    /** Of every metric, in the order of {@link Compiled#metrics}. */
    default List<Optional<Estimate>> estimates() {
        return IntStream.range(0, compiled().metrics().size())
                .mapToObj(this::find)
                .toList();
    }

    static String noValue(Measured metric) {
        return Words.quoted(metric.name()) + " has no value, because no trial gets as far as what it measures.";
    }

    /** How often each value of an observation occurred. */
    Counts observed(String observation);

    Provenance.Basis basis();
}
