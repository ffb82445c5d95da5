package fulcrum.analysis.odds;

import fulcrum.analysis.Effort;
import fulcrum.dice.Distribution;
import fulcrum.dice.Roll;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** What are the odds of these rolls, and how do they fare against an opposing one? */
public final class OddsQuestion {
    private static final int MOST_ROLLS = 12;
    private static final int MOST_RESULTS = 250_000;

    /** One trial of a rate varies most at 50%. */
    private static final double WIDEST_RATE_DEVIATION = 0.5;

    /** A 95% interval reaches 1.96 standard errors; the rest allows for a sample that spreads more than it should. */
    private static final double ERRORS_IN_HALF_WIDTH = 2;

    private final List<Roll> contenders;
    private final Optional<Roll> opponent;
    private final List<Roll> rolls;

    /** Reads the rolls, of which there must be at least one. */
    public OddsQuestion(List<String> texts, Optional<String> against) {
        if (texts.size() > MOST_ROLLS) {
            throw new Refusal("At most " + MOST_ROLLS + " rolls can be compared at once, not " + texts.size() + ".");
        }
        contenders = texts.stream().map(OddsQuestion::read).distinct().toList();
        opponent = against.map(OddsQuestion::read);
        rolls = Stream.concat(contenders.stream(), opponent.stream()).distinct().toList();
        checkResults(rolls);
    }

    private static Roll read(String text) {
        Roll roll = Roll.parse(text);
        checkResults(List.of(roll));
        return roll;
    }

    private static void checkResults(List<Roll> rolls) {
        long results = rolls.stream()
                .mapToLong(roll -> roll.distribution().outcomes().count())
                .sum();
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
        return report(Chances::exactly, (roll, other) -> Chances.exactly(Contest.odds(roll, other)))
                .result(new Provenance.Exact());
    }

    private Result rolled(long trials, Effort effort) {
        effort.watch().expect(trials * (rolls.size() + (opponent.isPresent() ? contenders.size() : 0)));
        Rolling rolling = new Rolling(trials, effort);
        return report(rolling::roll, rolling::contest).result(rolling.basis());
    }

    /** The exact odds say beforehand how many trials a precision needs. A mean near 0 is judged against the spread. */
    private long trialsFor(double halfWidth) {
        double deviation = WIDEST_RATE_DEVIATION;
        for (Roll roll : rolls) {
            double spread = roll.distribution().standardDeviation();
            if (spread > 0) {
                deviation = Math.max(
                        deviation,
                        Math.min(1, spread / Math.abs(roll.distribution().mean())));
            }
        }
        double trials = Math.ceil(Math.pow(ERRORS_IN_HALF_WIDTH * deviation / halfWidth, 2));
        if (trials > Effort.MOST_TRIALS) {
            throw new Refusal("That precision needs more than the limit of "
                    + Numbers.count(Effort.MOST_TRIALS, "trial") + ". Leave it out to get the exact odds.");
        }
        return (long) trials;
    }

    private OddsReport report(
            Function<Distribution, Chances> alone, BiFunction<Distribution, Distribution, Chances> opposed) {
        List<Contest> contests = new ArrayList<>();
        opponent.ifPresent(other -> contenders.forEach(roll ->
                contests.add(new Contest(roll, other, opposed.apply(roll.distribution(), other.distribution())))));
        return new OddsReport(
                rolls.stream()
                        .map(roll -> new RollOdds(roll, alone.apply(roll.distribution())))
                        .toList(),
                contests);
    }
}
