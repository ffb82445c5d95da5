package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Mirrors;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import java.util.List;

/** Conflicts between equals that too often decide nothing. */
public final class FrequentTies implements Detector {
    static final double TOO_OFTEN = 0.35;
    private static final double OFTEN = 0.15;

    @Override
    public String name() {
        return "frequent-ties";
    }

    @Override
    public String looksFor() {
        return "frequent ties";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Mirrors mirrors = evidence.mirrors();
        if (mirrors.all().isEmpty()) {
            return List.of();
        }
        Estimate ties = mirrors.asWritten().ties();
        Estimate excess = Phrases.over(ties, OFTEN);
        Diagnosis diagnosis = Diagnosis.judged(
                        excess,
                        ties.low() > TOO_OFTEN ? Severity.FLAW : Severity.WARNING,
                        "Equal sides often reach a stalemate",
                        "Ties are rare enough",
                        Phrases.betweenEquals(mirrors.models()) + ", " + Phrases.rate(ties)
                                + " of conflicts end in a tie")
                .reading("the share of ties", ties, Unit.RATE, excess)
                .showing(Phrases.bars("How conflicts between equals end", "End", "Share")
                        .add("a tie", ties)
                        .add("a winner", ties.complement())
                        .build("Between equals, " + Phrases.rate(ties) + " of conflicts are tied."));
        return List.of(
                diagnosis.severity().isFault()
                        ? mirrors.withPerfectPlay()
                                .filter(perfect -> perfect.ties().value() <= OFTEN)
                                .map(perfect -> diagnosis.but(
                                        Severity.ADVICE,
                                        "With perfect play, " + Phrases.rate(perfect.ties())
                                                + " do, so look at the strategy."))
                                .orElse(diagnosis)
                        : diagnosis);
    }
}
