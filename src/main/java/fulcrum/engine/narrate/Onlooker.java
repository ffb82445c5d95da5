package fulcrum.engine.narrate;

import fulcrum.program.Choice;
import java.util.List;
import java.util.function.IntPredicate;

/** Sees a trial's observations in the order that they are made, and may take its open decisions. */
public interface Onlooker {
    Onlooker NOBODY = new Onlooker() {};

    /** @param observation its position in the program */
    default void observe(int observation, long at, long value) {}

    /**
     * The position of the action that is taken.
     *
     * @param line the position of the written strategy's line that gives the {@code written} action
     */
    default int choose(Choice choice, IntPredicate legal, int written, int line) {
        return written;
    }

    /** @param metrics the program's, or none if the trial failed */
    default void ended(List<Double> metrics) {}

    default boolean wantsMore() {
        return true;
    }
}
