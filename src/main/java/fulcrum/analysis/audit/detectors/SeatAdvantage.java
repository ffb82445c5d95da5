package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Mirror;
import fulcrum.analysis.audit.Symptom;
import fulcrum.game.Gauge;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import java.util.List;

/** An edge that comes only from the order in which the sides are listed. */
public final class SeatAdvantage implements Detector {
    private static final double AN_EDGE = 0.02;
    private static final double UNFAIR = 0.1;

    @Override
    public String name() {
        return "seat-advantage";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        Mirror mirror = examination.mirror().orElse(null);
        if (mirror == null) {
            return List.of(Diagnosis.untested("No conflict here can be played between two equals, so seats, ties and"
                    + " the cost of a hurt were not tested."));
        }
        Effort effort = examination.effortFor(mirror);
        Symptom seat = test(mirror, effort);
        double edge = seat.figure().value() - 0.5;
        String score = "whoever is listed first scores " + Numbers.rate(seat.figure()) + ".";
        Diagnosis diagnosis = seat.present()
                ? Diagnosis.of(
                        Math.abs(edge) > UNFAIR ? Severity.FLAW : Severity.WARNING,
                        "Going " + (edge > 0 ? "first" : "second") + " is an advantage. " + mirror.between() + ", "
                                + score)
                : Diagnosis.clearOf(seat, "The seat matters little", "between equals, " + score);
        return List.of(mirror.checked(diagnosis, "the first seat's score", 1, SeatAdvantage::test, effort));
    }

    private static Symptom test(Mirror mirror, Effort effort) {
        Estimate score = mirror.measure(0, Gauge.SCORE, effort);
        return Symptom.over(0.5 + AN_EDGE, score.value() < 0.5 ? score.complement() : score)
                .shownBy(score);
    }
}
