package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.options.ResourceShortage;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.strategy.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One action that is as good as any play, every time, so that the decision is none. */
public final class DominantOption implements Detector {

    @Override
    public String name() {
        return "dominant-option";
    }

    @Override
    public String looksFor() {
        return "an option that is always best";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        return Phrases.mildest(Dilemma.judged(
                evidence,
                dilemma -> List.of(diagnose(dilemma).about(dilemma.decision().name()))));
    }

    /** Whether this detector would speak, so that no other need say that the rest are dead. */
    static boolean finds(Dilemma dilemma) {
        return diagnose(dilemma).severity().isFault();
    }

    private static Diagnosis diagnose(Dilemma dilemma) {
        String name = dilemma.decision().name();
        if (dilemma.isSettled()) {
            return Diagnosis.untested("The result is all but settled, so choices could not be weighed.");
        }
        Diagnosis sound = Diagnosis.sound("No one choice is always best at " + name + ".");
        Choices.Always best = dilemma.favourite().orElse(null);
        if (best == null) {
            return sound;
        }
        Optional<String> doubt = dilemma.options().stream()
                .filter(option -> option.uses().contains(new Option.Use(dilemma.decision(), best.action())))
                .findFirst()
                .flatMap(option -> new ResourceShortage(dilemma.evidence().scenario()).doubt(option));
        if (doubt.isPresent()) {
            return Diagnosis.untested(
                    "Always choosing " + best.action().name() + " does well here, but " + doubt.get() + ".");
        }
        Optional<Estimate> gain = dilemma.bestPlayOver(() -> dilemma.choices().closely(best.playbook()));
        if (gain.isEmpty()) {
            return Diagnosis.untested(
                    "Always choosing " + best.action().name()
                            + " beats the strategies written, but the budget did not stretch to a search for better (--budget).");
        }
        if (gain.get().value() > Dilemma.SLIGHT) {
            return sound;
        }
        Choices.Always next = dilemma.pure().stream()
                .filter(other -> !other.equals(best))
                .max(Comparator.comparingDouble(other -> Dilemma.score(other).value()))
                .orElseThrow();
        Estimate lead = Dilemma.score(best).minus(Dilemma.score(next));
        return Diagnosis.of(
                        Severity.FLAW,
                        "The option " + best.action().name() + " is always the best choice here: at " + name
                                + ", taking it every time wins "
                                + Phrases.rate(Dilemma.score(best)) + " for "
                                + dilemma.choices().side().name() + ", against "
                                + Phrases.rate(Dilemma.score(next)) + " for "
                                + next.action().name() + ", and no play found does better.")
                .reading("its lead over the next option", lead, Unit.RATE, lead)
                .showing(dilemma.chart())
                .showing(Phrases.exploit(dilemma.decision(), best));
    }
}
