package fulcrum.program;

import fulcrum.dice.Distribution;
import java.util.stream.DoubleStream;

/**
 * Lets one program stand for many variants: it says which of several alternatives a trial has, from 0. It is written as
 * a roll, so every pass and driver takes the program as one that picks a variant by lot. Only a sampler that is given
 * groups of trials knows the roll, and gives each group its own alternative instead.
 */
public final class Input {
    private final Distribution lot;

    public Input(int alternatives) {
        lot = Distribution.of(
                0,
                DoubleStream.generate(() -> 1.0 / alternatives)
                        .limit(alternatives)
                        .toArray());
    }

    /** Read it once, outside any branch or loop. Lookups on it that are made there too cost a grouped trial nothing. */
    public Value read(Script script) {
        return script.roll(lot);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isReadBy(Step step) {
        return step instanceof Step.Roll roll
                && roll.dice().size() == 1
                && roll.dice().get(0) == lot;
    }
}
