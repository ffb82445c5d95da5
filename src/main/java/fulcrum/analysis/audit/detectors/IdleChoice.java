package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.strategy.Decision;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A decision that comes up often, and that changes nothing however it is taken. */
public final class IdleChoice implements Detector {
    /** In an average trial. A rarer decision may matter much when it comes. */
    private static final double OFTEN = 0.75;

    @Override
    public String name() {
        return "idle-choice";
    }

    @Override
    public String looksFor() {
        return "choices that never matter";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        return Phrases.mildest(Dilemma.judged(
                evidence,
                dilemma -> diagnose(dilemma).stream()
                        .map(diagnosis -> diagnosis.about(dilemma.decision().name()))
                        .toList()));
    }

    private static Optional<Diagnosis> diagnose(Dilemma dilemma) {
        Decision decision = dilemma.decision();
        Choices choices = dilemma.choices();
        List<Choices.Always> pure = dilemma.pure();
        if (dilemma.isSettled()
                || pure.size() < choices.legal(decision).size()
                || pure.stream().anyMatch(always -> choices.timesLegal(decision, always.action()) < OFTEN)) {
            return Optional.empty();
        }
        Diagnosis matters = Diagnosis.sound("The choice at " + decision.name() + " matters.");
        List<Estimate> scores = pure.stream().map(Dilemma::score).toList();
        if (differ(scores) || choices.replies(decision).stream().anyMatch(IdleChoice::differ)) {
            return Optional.of(matters);
        }
        // A choice may matter only when it is timed well.
        Optional<Estimate> gain = dilemma.evidence().isQuick()
                ? Optional.of(Estimate.exactly(0))
                : choices.bestWithout(Set.of())
                        .flatMap(best -> choices.bestWithout(Set.copyOf(dilemma.options()))
                                .map(best::minus));
        if (gain.isEmpty() || gain.get().value() > Dilemma.SLIGHT) {
            return gain.map(unused -> matters);
        }
        Estimate spread = spread(scores);
        return Optional.of(Diagnosis.of(
                        choices.decisions().size() == 1
                                        && dilemma.evidence()
                                                        .scenario()
                                                        .game()
                                                        .decisions()
                                                        .size()
                                                == 1
                                ? Severity.FLAW
                                : Severity.WARNING,
                        "The choice at " + decision.name() + " never matters here: "
                                + pure.stream()
                                        .map(always -> always.action().name())
                                        .collect(Collectors.joining(" or "))
                                + ", the win rate of " + choices.side().name() + " stays near "
                                + Numbers.plain(Estimate.mean(scores).value(), Unit.RATE, 0) + ".")
                .reading(
                        "the gap between the best choice and the worst",
                        spread,
                        Unit.RATE,
                        Phrases.under(spread, Dilemma.SLIGHT))
                .showing(dilemma.chart()));
    }

    private static boolean differ(List<Estimate> scores) {
        return spread(scores).low() > Dilemma.SLIGHT / 2;
    }

    private static Estimate spread(List<Estimate> scores) {
        Comparator<Estimate> byValue = Comparator.comparingDouble(Estimate::value);
        return Collections.max(scores, byValue).minus(Collections.min(scores, byValue));
    }
}
