package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.strategy.Ratio;
import java.math.BigInteger;
import java.util.OptionalLong;

/** A character's metric that is averaged over those of their conflicts that were begun. */
public final class Average {
    private final Trial trial;
    private final Actor character;
    private final Variable total;
    /** Each conflict counts this much, so that it can be shared among the sides that the character is on. */
    private final long weight;

    private final ConflictCount begun;

    /** @param most that one conflict adds, unless that is to be worked out */
    Average(Trial trial, Actor character, Gauge gauge, OptionalLong most) {
        this.trial = trial;
        this.character = character;
        long multiple = 1;
        for (Conflict conflict : trial.scenario().conflicts()) {
            int appearances = conflict.appearances(character);
            if (appearances > 1) {
                multiple *= appearances
                        / BigInteger.valueOf(multiple)
                                .gcd(BigInteger.valueOf(appearances))
                                .longValue();
            }
        }
        this.weight = multiple;
        this.begun = trial.begun(conflict -> conflict.appearances(character) > 0);
        String name = character + "." + gauge.name();
        this.total = most.isEmpty()
                ? trial.script().inferred(name, Value.ZERO)
                : trial.variable(
                        name,
                        0,
                        0,
                        Value.of(begun.planned())
                                .times(weight)
                                .times(most.getAsLong())
                                .range()
                                .max());
    }

    /** Adds to this conflict's figure. For a character on several sides, that is the mean of what is added for each. */
    public void add(Amount amount) {
        total.add(amount.times(weight / trial.conflict().appearances(character)));
    }

    Ratio total() {
        return Ratio.of(total, weight);
    }

    MetricValue value() {
        return new MetricValue.PerConflict(total(), begun);
    }

    /** This plus half of the other. */
    MetricValue plusHalf(Average other) {
        return new MetricValue.PerConflict(Ratio.of(total.times(2).plus(other.total), 2 * weight), begun);
    }
}
