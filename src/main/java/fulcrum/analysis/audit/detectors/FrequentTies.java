package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Mirror;
import fulcrum.analysis.audit.Symptom;
import fulcrum.game.Gauge;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import java.util.List;

/** Conflicts between equals that too often decide nothing. */
public final class FrequentTies implements Detector {
    private static final double OFTEN = 0.15;
    private static final double TOO_OFTEN = 0.35;

    @Override
    public String name() {
        return "frequent-ties";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        return examination.mirror().stream()
                .map(mirror -> diagnose(mirror, examination.effortFor(mirror)))
                .toList();
    }

    private static Symptom test(Mirror mirror, Effort effort) {
        return Symptom.over(OFTEN, mirror.measure(0, Gauge.TIE, effort));
    }

    private static Diagnosis diagnose(Mirror mirror, Effort effort) {
        Symptom ties = test(mirror, effort);
        String share = Numbers.rate(ties.figure());
        Diagnosis diagnosis = ties.present()
                ? Diagnosis.of(
                        ties.figure().low() > TOO_OFTEN ? Severity.FLAW : Severity.WARNING,
                        "Equal sides often tie. " + mirror.between() + ", " + share + " of conflicts have no winner.")
                : Diagnosis.sound(
                        ties.figure().value() == 0
                                ? "Equal sides never tied."
                                : "Equal sides tie " + share + " of the time.");
        return mirror.checked(diagnosis, "the share of ties", 1, FrequentTies::test, effort);
    }
}
