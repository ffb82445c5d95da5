package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Matches;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.strategy.Decision;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An action by which one side, whatever the other does as written, can keep a conflict from being decided. */
public final class EndlessStall implements Detector {
    private static final double STALLED = 0.8;

    @Override
    public String name() {
        return "endless-stall";
    }

    @Override
    public String looksFor() {
        return "a way to stall for ever";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Map<String, Diagnosis> worst = new LinkedHashMap<>();
        Dilemma.judged(evidence, EndlessStall::diagnose)
                .forEach(diagnosis -> worst.merge(
                        diagnosis.subject(),
                        diagnosis,
                        (one, other) -> other.severity().compareTo(one.severity()) < 0 ? other : one));
        return List.copyOf(worst.values());
    }

    private static List<Diagnosis> diagnose(Dilemma dilemma) {
        Choices choices = dilemma.choices();
        Decision decision = dilemma.decision();
        if (choices.side().opponent().isEmpty()) {
            return List.of();
        }
        Choices.Always stall = choices.always(decision).stream()
                .max(Comparator.comparingDouble(always -> undecided(always).value()))
                .orElse(null);
        Estimate usual = choices.written().ties();
        if (stall == null || usual.value() > FrequentTies.TOO_OFTEN) {
            return List.of();
        }
        Estimate ties = undecided(stall);
        Estimate excess = Phrases.over(ties, STALLED);
        String name = stall.action().name();
        return List.of(Diagnosis.judged(
                        excess,
                        Severity.FLAW,
                        "A side can stall for ever with " + name,
                        "Nobody can stall at " + decision.name(),
                        "when " + name + " is all that " + choices.side().name() + " will do, "
                                + (stall.score().isEmpty()
                                        ? "the conflict never ends"
                                        : Phrases.rate(ties) + " of conflicts end undecided"))
                .about(decision.name())
                .reading("the share of conflicts that can be stalled", ties, Unit.RATE, excess)
                .showing(Phrases.bars("Conflicts that nobody wins", "Play", "Share")
                        .add("as written", usual)
                        .add("always " + name, ties)
                        .build("Always choosing " + name + " leaves " + Phrases.rate(ties) + " undecided."))
                .showing(Phrases.exploit(decision, stall)));
    }

    private static Estimate undecided(Choices.Always always) {
        return always.score().map(Matches.Score::ties).orElse(Estimate.exactly(1));
    }
}
