package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Matches;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One side's decision, judged by what happens when it always takes the same action. */
record Dilemma(Evidence evidence, Choices choices, Decision decision) {
    /** A gain of less than this is not worth a player's thought. */
    static final double SLIGHT = 0.01;

    private static final double CLEAR = 0.05;
    private static final double NEARLY_ALWAYS = 0.9;
    private static final double SETTLED = 0.05;

    static List<Dilemma> all(Evidence evidence) {
        return evidence.choices().stream()
                .flatMap(choices ->
                        choices.decisions().stream().map(decision -> new Dilemma(evidence, choices, decision)))
                .toList();
    }

    /** What the judge says of each. A decision is untested unless every side's fits the budget. */
    static List<Diagnosis> judged(Evidence evidence, Function<Dilemma, List<Diagnosis>> judge) {
        Map<Decision, List<Dilemma>> byDecision = all(evidence).stream()
                .collect(Collectors.groupingBy(Dilemma::decision, LinkedHashMap::new, Collectors.toList()));
        List<Diagnosis> diagnoses = new ArrayList<>();
        byDecision.forEach((decision, sides) -> Budget.ifItFits(() -> sides.stream()
                        .flatMap(side -> judge.apply(side).stream())
                        .toList())
                .orElseGet(() -> List.of(Diagnosis.untested(
                                "The budget did not stretch to all of the decision " + decision.name() + " (--budget).")
                        .about(decision.name())))
                .forEach(diagnosis -> diagnoses.add(diagnosis.at(decision))));
        return diagnoses;
    }

    /** Those that bring the conflict to an end. */
    List<Choices.Always> pure() {
        return choices.always(decision).stream()
                .filter(always -> always.score().isPresent())
                .toList();
    }

    static Estimate score(Choices.Always always) {
        return always.score().map(Matches.Score::score).orElse(Estimate.EVEN);
    }

    /** The best score of a named strategy, or of always taking one action. */
    Estimate bestKnown() {
        return Stream.of(
                        Stream.of(choices.written().score()),
                        choices.named().values().stream(),
                        pure().stream().map(Dilemma::score))
                .flatMap(scores -> scores)
                .max(Comparator.comparingDouble(Estimate::value))
                .orElseThrow();
    }

    /** Whether no choice could show its worth, because the side wins or loses whatever it does. */
    boolean isSettled() {
        return bestKnown().value() < SETTLED
                || pure().stream().allMatch(always -> score(always).value() > 1 - SETTLED);
    }

    /** Whether it is on offer nearly every time, and so costs nothing that runs out. */
    boolean isUnlimited(Action action) {
        return choices.timesLegal(decision, action) >= NEARLY_ALWAYS * timesTaken();
    }

    double timesTaken() {
        return decision.actions().stream()
                .mapToDouble(action -> choices.timesLegal(decision, action))
                .max()
                .orElse(0);
    }

    /** The options of the game that stand for actions of this decision alone. */
    List<Option> options() {
        return evidence.scenario().game().options().stream()
                .filter(option -> option.uses().stream()
                        .anyMatch(use -> use.decision().equals(decision)
                                && choices.legal(decision).contains(use.action())))
                .toList();
    }

    /**
     * An action that is clearly better than each other, and that nothing known beats. Where the only other is an option
     * added to the plain action, it is the option that is at fault.
     */
    Optional<Choices.Always> favourite() {
        List<Choices.Always> pure = pure();
        return pure.stream()
                .filter(one -> pure.size() > (isPlain(one.action()) ? 2 : 1))
                .filter(one -> isUnlimited(one.action())
                        && bestKnown().minus(score(one)).low() < SLIGHT)
                .filter(one -> pure.stream()
                        .allMatch(other -> other.equals(one)
                                || score(one).minus(score(other)).low() > CLEAR))
                .filter(one ->
                        pure.stream().noneMatch(other -> !other.equals(one) && isEverTheBestReply(other.action())))
                .findFirst();
    }

    private boolean isPlain(Action action) {
        return options().stream().noneMatch(option -> option.uses().contains(new Option.Use(decision, action)));
    }

    /** Whether always taking it beats always taking any other, against an opponent who always does one thing. */
    boolean isEverTheBestReply(Action action) {
        int own = choices.always(decision).stream()
                .map(Choices.Always::action)
                .toList()
                .indexOf(action);
        return own >= 0
                && choices.replies(decision).stream()
                        .anyMatch(row -> IntStream.range(0, row.size())
                                .allMatch(other -> other == own
                                        || row.get(own).minus(row.get(other)).low() > SLIGHT));
    }

    /** How much the best play that can be found beats this score by. A quick check does not look, and takes it as nothing. */
    Optional<Estimate> bestPlayOver(Supplier<Estimate> score) {
        return evidence.isQuick()
                ? Optional.of(Estimate.exactly(0))
                : choices.bestWithout(Set.of()).map(best -> best.minus(score.get()));
    }

    Chart chart() {
        Chart.Builder chart =
                Phrases.bars("Always choosing the same at " + decision.name(), "Choice", Phrases.WIN_RATE);
        pure().forEach(always -> chart.add("always " + always.action().name(), score(always)));
        return chart.add("as written", choices.written().score())
                .build("The win rate of " + choices.side().name()
                        + " when one choice is taken whenever it is allowed.");
    }
}
