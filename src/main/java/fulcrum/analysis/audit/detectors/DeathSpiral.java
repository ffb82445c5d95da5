package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Mirror;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Gauge;
import fulcrum.game.Harm;
import fulcrum.input.Refusal;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A first hurt that costs far more of a character's chances than its share of the way to removal. */
public final class DeathSpiral implements Detector {
    /** How many times its share a hurt may cost. */
    private static final double STEEP = 1.5;

    @Override
    public String name() {
        return "death-spiral";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        return examination.mirror().stream()
                .flatMap(mirror ->
                        harm(mirror).map(harm -> diagnose(mirror, harm, examination.effortFor(mirror))).stream())
                .toList();
    }

    private static Diagnosis diagnose(Mirror mirror, Harm harm, Effort effort) {
        // The line is drawn by the rules as they stand: being removed sooner is no cure.
        double line = Estimate.EVEN.value() * (1 - STEEP / harm.toRemoval());
        Mirror.Test test = (equals, share) -> Symptom.under(line, hurt(equals, share));
        Symptom hurt = test.apply(mirror, effort);
        String fall = harm.words() + " takes a score of 50% to " + Numbers.rate(hurt.figure());
        Chart chart = Chart.of(Chart.Kind.BARS, "The cost of " + harm.words())
                .categories("Against an unhurt equal")
                .values("Score, over both seats", Unit.RATE)
                .reference(0.5)
                .add("unhurt", Estimate.EVEN)
                .add("with " + harm.words(), hurt.figure())
                .build("Between equals, " + fall + ".");
        Diagnosis diagnosis = hurt.present()
                ? Diagnosis.of(
                                Severity.FLAW,
                                "The first hurt counts for far more than its share. " + mirror.between() + ", " + fall
                                        + ", though it takes " + harm.toRemoval() + " to remove them.")
                        .showing(chart.asDetail())
                : Diagnosis.clearOf(hurt, "The first hurt starts no death spiral", "between equals, " + fall + ".");
        return mirror.checked(diagnosis, "the hurt side's score", 2, test, effort);
    }

    /** Over both seats, in which unhurt equals average 50%. */
    private static Estimate hurt(Mirror mirror, Effort effort) {
        Harm harm = harm(mirror).orElseThrow(() -> new Refusal("Any hurt would remove the character."));
        return Estimate.mean(Stream.of(0, 1)
                .map(seat -> mirror.giving(seat, harm.values()).measure(seat, Gauge.SCORE, Batch.stream(effort, seat)))
                .toList());
    }

    private static Optional<Harm> harm(Mirror mirror) {
        return mirror.scenario().game().harm(mirror.scenario(), mirror.in(0));
    }
}
