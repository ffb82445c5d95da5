package fulcrum.analysis.audit;

import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.input.Refusal;
import fulcrum.result.Finding.Severity;
import java.util.List;
import java.util.Optional;

/** A diagnosis, and the detector that made it. */
public record Detection(Detector detector, Diagnosis diagnosis) {
    /** What a detector says. One that does not fit its budget says so. */
    static List<Detection> of(Detector detector, Evidence evidence) {
        List<Diagnosis> diagnoses;
        try {
            diagnoses = detector.examine(evidence);
        } catch (Budget.Spent spent) {
            diagnoses = List.of(Diagnosis.untested("").about(SKIPPED));
        } catch (Refusal refusal) {
            diagnoses = List.of(Diagnosis.untested("The search for " + detector.looksFor()
                    + " needs a variant that cannot be played: "
                    + String.valueOf(refusal.getMessage()).lines().findFirst().orElse("")));
        }
        return diagnoses.stream()
                .map(diagnosis -> new Detection(detector, diagnosis))
                .toList();
    }

    private static final String SKIPPED = "(skipped)";

    /** Whether the detector did not fit the budget. */
    public boolean isSkipped() {
        return diagnosis.subject().equals(SKIPPED);
    }

    public Severity severity() {
        return diagnosis.severity();
    }

    /** Its counterpart among those of another scenario. */
    public Optional<Detection> among(List<Detection> others) {
        return others.stream()
                .filter(other -> other.detector.name().equals(detector.name())
                        && other.diagnosis.subject().equals(diagnosis.subject()))
                .findFirst();
    }

    /** "a dead option (block)". */
    public String label() {
        return detector.looksFor() + (diagnosis.subject().isEmpty() ? "" : " (" + diagnosis.subject() + ")");
    }
}
