package fulcrum.analysis.odds;

import fulcrum.analysis.OutcomeOdds;
import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.dice.Roll;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.input.Refusal;
import fulcrum.rules.Calculations;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A roll in dice notation, or a calculation in the language of rules files, with its exact odds.
 *
 * @param words how it was read
 * @param bounded false if an endless tail of its dice has been cut
 * @param whole its odds as a roll's, unless it has outcomes that no roll has: words, fractions or vast numbers
 */
record Asked(String text, String words, boolean bounded, Optional<Distribution> whole, Supplier<OutcomeOdds> odds) {
    private static final int WIDEST = 1_000_000;

    /** Whatever is dice notation keeps that meaning. */
    static Asked read(String typed, Progress progress) {
        Roll roll;
        try {
            roll = Roll.parse(typed);
        } catch (Refusal noRoll) {
            String text = Roll.unquoted(typed).strip();
            if (!Calculations.resembles(text)) {
                throw noRoll;
            }
            return calculated(text, progress);
        }
        return new Asked(
                roll.text(),
                roll.words(),
                roll.bounded(),
                Optional.of(roll.distribution()),
                () -> OutcomeOdds.of(roll.distribution()));
    }

    long results() {
        return whole.map(roll -> roll.outcomes().count())
                .orElseGet(() -> (long) odds.get().chances().size());
    }

    private static Asked calculated(String text, Progress progress) {
        OutcomeOdds odds;
        try {
            odds = OutcomeOdds.of(Calculations.read(text), progress);
        } catch (TooManyStates tooLarge) {
            throw new Refusal("That calculation has too many cases to work out. Use fewer dice, or sample it:"
                    + " `track` it in the `conflict:` of a rules file, and `run` that.");
        }
        String words = "a calculation, in which each `roll` is made once"
                + (odds.asRoll(1).filter(roll -> roll.min() == 0).isPresent() ? "; a condition is 1 if it holds" : "");
        return new Asked(text, words, true, odds.asRoll(WIDEST), () -> odds);
    }
}
