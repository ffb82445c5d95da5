package fulcrum.analysis.odds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.OutcomeOdds;
import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** What are the odds of these rolls, and how do they fare against an opposing one? */
public final class OddsQuestion {
    private static final int MOST_ROLLS = 12;
    private static final int MOST_RESULTS = 250_000;

    /** One trial of a rate varies most at 50%. */
    private static final double WIDEST_RATE_DEVIATION = 0.5;

    /** A 95% interval reaches 1.96 standard errors; the rest allows for a sample that spreads more than it should. */
    private static final double ERRORS_IN_HALF_WIDTH = 2;

    private final List<Asked> contenders;
    private final Optional<Asked> opponent;
    private final List<Asked> rolls;

    /** Present if some roll has an outcome that is no whole number. Each outcome then goes by its position here. */
    private final Optional<List<OutcomeOdds.Outcome>> outcomes;

    /** Reads the rolls, of which there must be at least one. */
    public OddsQuestion(List<String> texts, Optional<String> against) {
        this(texts, against, Progress.IGNORED);
    }

    public OddsQuestion(List<String> texts, Optional<String> against, Progress progress) {
        if (texts.size() > MOST_ROLLS) {
            throw new Refusal("At most " + MOST_ROLLS + " rolls can be compared at once, not " + texts.size() + ".");
        }
        Map<String, Asked> byText = new LinkedHashMap<>();
        Function<String, Asked> reader = text -> {
            Asked asked = Asked.read(text, progress);
            checkResults(List.of(asked));
            return byText.computeIfAbsent(asked.text(), unused -> asked);
        };
        contenders = texts.stream().map(reader).distinct().toList();
        opponent = against.map(reader);
        rolls = List.copyOf(byText.values());
        checkResults(rolls);
        outcomes = rolls.stream().allMatch(roll -> roll.whole().isPresent())
                ? Optional.empty()
                : Optional.of(OutcomeOdds.outcomesOf(
                        rolls.stream().map(roll -> roll.odds().get()).toList()));
        if (opponent.isPresent()
                && outcomes.stream()
                        .flatMap(List::stream)
                        .anyMatch(one -> one.number().isEmpty())) {
            throw new Refusal("--vs needs numbers, since no word is higher than another.");
        }
    }

    private static void checkResults(List<Asked> rolls) {
        long results = rolls.stream().mapToLong(Asked::results).sum();
        if (results > MOST_RESULTS) {
            throw new Refusal("That is too large to list: " + Numbers.count(results, "possible result")
                    + ", where the limit is " + Numbers.count(MOST_RESULTS) + ".");
        }
    }

    /** How each roll was read, as a sentence. */
    public List<String> readings() {
        return rolls.stream()
                .map(roll -> roll.text() + ": " + roll.words() + ".")
                .toList();
    }

    /** Works the odds out, or makes each roll and plays each contest as often as the effort asks. */
    public Result answer(Effort effort) {
        if (effort.depth() instanceof Effort.Trials trials) {
            return rolled(trials.count(), effort);
        }
        if (effort.depth() instanceof Effort.Precision precision) {
            return rolled(trialsFor(precision.halfWidth()), effort);
        }
        return report(
                Chances::exactly, (roll, other) -> Chances.exactly(Contest.odds(roll, other)), Provenance.Exact::new);
    }

    private Result rolled(long trials, Effort effort) {
        effort.watch().expect(trials * (rolls.size() + (opponent.isPresent() ? contenders.size() : 0)));
        Rolling rolling = new Rolling(trials, effort);
        return report(rolling::roll, rolling::contest, rolling::basis);
    }

    /** The exact odds say beforehand how many trials a precision needs. A mean near 0 is judged against the spread. */
    private long trialsFor(double halfWidth) {
        double deviation = WIDEST_RATE_DEVIATION;
        for (Distribution roll :
                rolls.stream().flatMap(one -> one.whole().stream()).toList()) {
            double spread = roll.standardDeviation();
            if (spread > 0) {
                deviation = Math.max(deviation, Math.min(1, spread / Math.abs(roll.mean())));
            }
        }
        double trials = Math.ceil(Math.pow(ERRORS_IN_HALF_WIDTH * deviation / halfWidth, 2));
        if (trials > Effort.MOST_TRIALS) {
            throw new Refusal("That precision needs more than the limit of "
                    + Numbers.count(Effort.MOST_TRIALS, "trial") + ". Leave it out to get the exact odds.");
        }
        return (long) trials;
    }

    private Result report(
            Function<Distribution, Chances> alone,
            BiFunction<Distribution, Distribution, Chances> opposed,
            Supplier<Provenance.Basis> basis) {
        List<Contest> contests = new ArrayList<>();
        opponent.ifPresent(other -> contenders.forEach(
                roll -> contests.add(new Contest(roll, other, opposed.apply(oddsOf(roll), oddsOf(other))))));
        List<RollOdds> found = rolls.stream()
                .map(roll -> new RollOdds(roll, alone.apply(oddsOf(roll))))
                .toList();
        return new OddsReport(found, contests, outcomes.map(all -> new NamedOutcomes(all, found))).result(basis.get());
    }

    private Distribution oddsOf(Asked roll) {
        return outcomes.map(all -> roll.odds().get().byPosition(all))
                .or(roll::whole)
                .orElseThrow();
    }
}
