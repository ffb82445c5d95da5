package fulcrum.program;

import fulcrum.dice.Distribution;
import fulcrum.input.Refusal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Everything that a driver must be able to do. Games write steps through {@link Rules}, never directly. */
public sealed interface Step {
    /** A step that works out one value, and does nothing else. */
    sealed interface Defining extends Step {
        Value result();
    }

    /** A step that plays other steps, or does not. */
    sealed interface Nesting extends Step {
        Value condition();
    }

    /** The steps inside it. */
    default List<Step> body() {
        return List.of();
    }

    /** The variable that it changes, other than by declaring it. */
    default @Nullable Variable changed() {
        return this instanceof Store store
                ? store.variable()
                : this instanceof Increase increase ? increase.variable() : null;
    }

    /** Visits these steps, and those inside them, in the order written. */
    static void forEach(List<Step> steps, Consumer<Step> visitor) {
        for (int i = 0; i < steps.size(); i++) {
            visitor.accept(steps.get(i));
            forEach(steps.get(i).body(), visitor);
        }
    }

    record Compute(Value result, Operation operation, Value left, Value right) implements Defining {}

    record Select(Value result, Value condition, Value ifTrue, Value ifFalse) implements Defining {}

    record Lookup(Value result, List<Value> inputs, ToLongFunction<long[]> function) implements Defining {}

    record Declare(Variable variable, Value initial) implements Step {}

    record Load(Value result, Variable variable) implements Defining {}

    record Store(Variable variable, Value value) implements Step {}

    record Increase(Variable variable, Value amount) implements Step {}

    record SetAside(Variable variable) implements Step {}

    /** Rolls the die at position {@code which}. */
    record Roll(Value result, Value which, List<Distribution> dice) implements Defining {}

    /** 1 with the chance {@code odds / CERTAIN}, else 0. */
    record Chance(Value result, Value odds) implements Defining {
        public static final int DIGITS = 40;
        public static final long CERTAIN = 1L << DIGITS;
    }

    /** The position of a legal action. Drivers other than the solver take the {@code written} one. */
    record Choose(Value result, Choice choice, List<Value> legal, Value written, Value line) implements Defining {}

    record When(Value condition, List<Step> body) implements Nesting {}

    /** Plays the body if {@code condition} holds, and once more each time it ends with {@code again} holding. */
    record Loop(Value condition, List<Step> body, Value again, long limit) implements Nesting {
        public static final long UNLIMITED = Long.MAX_VALUE;

        /** For a loop that counts its own laps, and so is known to end. */
        public static final long COUNTED = Long.MAX_VALUE - 1;

        private static final long PATIENCE = 100_000;

        /** Whether a trial that has played this many laps, and wants another, may have it. */
        public boolean allowsMoreThan(long laps) {
            if (limit == UNLIMITED && laps >= PATIENCE) {
                throw new Refusal("A trial of this scenario does not end: part of it was played " + PATIENCE
                        + " times over. Look for a free action or a tie that can repeat for ever.");
            }
            return laps < limit;
        }
    }

    /** Counts one occurrence of the pair ({@code at}, {@code value}) for the observation at this position. */
    record Observe(int observation, Value at, Value value) implements Step {}

    /** A line of the story, in which each {@code {}} stands for the next phrase. */
    record Say(boolean heading, String template, List<Phrase> phrases) implements Step {}

    /** Stops the whole run, and tells the user why. */
    record Fail(String message) implements Step {}
}
