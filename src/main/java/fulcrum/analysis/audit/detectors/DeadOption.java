package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.options.Worth;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An option that does harm when it is always taken, and no good however it is used. */
public final class DeadOption implements Detector {

    @Override
    public String name() {
        return "dead-option";
    }

    @Override
    public String looksFor() {
        return "a dead option";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        List<Diagnosis> diagnoses = new ArrayList<>(Phrases.mildest(Dilemma.judged(
                evidence,
                dilemma -> dilemma.options().stream()
                        .map(option -> diagnose(dilemma, option).about(option.name()))
                        .toList())));
        List<String> unseen = evidence.scenario().game().options().stream()
                .filter(option -> !option.uses().isEmpty())
                .filter(option -> evidence.choices().stream()
                        .noneMatch(side -> option.uses().stream()
                                .anyMatch(use -> side.legal(use.decision()).contains(use.action()))))
                .map(Option::name)
                .toList();
        if (!unseen.isEmpty()) {
            diagnoses.add(Diagnosis.untested("Nobody here is ever allowed to use " + Words.joined(unseen) + "."));
        }
        return diagnoses;
    }

    private static Diagnosis diagnose(Dilemma dilemma, Option option) {
        if (dilemma.isSettled()) {
            return Diagnosis.untested("The result is all but settled, so choices could not be weighed.");
        }
        Choices choices = dilemma.choices();
        Diagnosis alive = Diagnosis.sound("The option " + option.name() + " earns its place.");
        Choices.Always always = choices.always(dilemma.decision()).stream()
                .filter(one -> option.uses().contains(new Option.Use(dilemma.decision(), one.action())))
                .findFirst()
                .orElse(null);
        if (always == null || always.score().isEmpty()) {
            return Diagnosis.untested("The option " + option.name() + " could not be tried by itself.");
        }
        Estimate with = choices.using(option);
        Estimate without = choices.without(List.of(option));
        if (with.minus(without).low() > Dilemma.SLIGHT) {
            return alive;
        }
        Estimate harm = without.minus(Dilemma.score(always));
        if (harm.low() < Dilemma.SLIGHT || with.minus(without).value() > Worth.ALIVE) {
            return Diagnosis.untested("The option " + option.name() + " makes too little difference here to judge.");
        }
        if (dilemma.isEverTheBestReply(always.action())) {
            return alive;
        }
        if (DominantOption.finds(dilemma)) {
            return Diagnosis.untested(
                    "The option " + option.name() + " cannot be judged beside one that is always best.");
        }
        Optional<Estimate> gain = dilemma.evidence().isQuick()
                ? Optional.of(Estimate.exactly(0))
                : choices.bestWithout(Set.of())
                        .flatMap(best -> choices.bestWithout(Set.of(option)).map(best::minus));
        if (gain.isEmpty()) {
            return Diagnosis.untested("No strategy written gains by " + option.name()
                    + ", but the budget did not stretch to a search for one that does (--budget).");
        }
        return gain.get().value() > Worth.ALIVE
                ? alive
                : Diagnosis.of(
                                Severity.WARNING,
                                "The option " + option.name()
                                        + " is dead here: no play found gains even 1 win in 200 by it, and "
                                        + "taking it whenever allowed drops "
                                        + choices.side().name() + " from " + Phrases.rate(without)
                                        + " to " + Phrases.rate(Dilemma.score(always)) + ".")
                        .reading("the win rate of always taking it", Dilemma.score(always), Unit.RATE, harm)
                        .showing(Phrases.bars("With " + option.name() + " and without", "Taken", Phrases.WIN_RATE)
                                .add("never", without)
                                .add("whenever allowed", Dilemma.score(always))
                                .build("Never taking " + option.name() + " wins " + Phrases.rate(without) + "."));
    }
}
