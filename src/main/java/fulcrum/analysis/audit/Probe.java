package fulcrum.analysis.audit;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Variant;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A quick way to look for one flaw again, in a variant of the scenario.
 *
 * @param figure what its figure is, as a sentence names it: "the share of ties"
 * @param reads how that figure is written
 * @param matches about how many it plays, each of this workload
 */
public record Probe(
        String figure, Reads reads, int matches, Workload workload, BiFunction<Scenario, Effort, Symptom> test) {
    public enum Reads {
        RATE,
        /** A gap between rates. */
        POINTS,
        AMOUNT;

        public static Reads of(Measured metric) {
            return metric.gauge().rate() ? RATE : AMOUNT;
        }
    }

    Unit unit() {
        return reads == Reads.AMOUNT ? Unit.AMOUNT : Unit.RATE;
    }

    String told(Estimate estimate) {
        return reads == Reads.POINTS ? Numbers.points(estimate) : Numbers.estimate(estimate, unit());
    }

    /** In each of these variants; one that has no meaning is empty. */
    List<Optional<Symptom>> under(Scenario scenario, List<Variant> variants, Effort effort) {
        List<Outcome<Symptom>> outcomes =
                Batch.whole(variants, effort, (variant, share) -> test.apply(scenario.with(variant.changes()), share));

        return outcomes.stream().map(Outcome::value).toList();
    }
}
