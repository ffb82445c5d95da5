package fulcrum.program;

import fulcrum.dice.Distribution;
import fulcrum.dice.FairDice;
import fulcrum.dice.Sums;
import fulcrum.input.Refusal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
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

    /** A step that stops the whole run, if any trial gets to it. */
    sealed interface Stop extends Step {
        /** The number that its failure tells of. */
        default Value needed() {
            return Value.ZERO;
        }

        Refusal failure(long needed);
    }

    /** What it reads, leaving aside the steps inside it. */
    default List<? extends Amount> reads() {
        return List.of();
    }

    /** The value that it defines, or the variable that it declares or changes. */
    default @Nullable Amount written() {
        return this instanceof Defining defining
                ? defining.result()
                : this instanceof Declare declare ? declare.variable() : changed();
    }

    /** Whether it only works out a number, with no luck, and could be played in any trial without harm. */
    default boolean isArithmetic() {
        // Adding 0 is how a narrower range is promised, and the promise holds only where it is made.
        return this instanceof Compute compute
                ? compute.operation() != Operation.ADD || !compute.right().isAlways(0)
                : this instanceof Load
                        || this instanceof Select
                        || (this instanceof Lookup lookup && !lookup.isCostly());
    }

    /** Whether it can stop the run, and so counts even if nothing reads what it does. */
    default boolean mayStop() {
        return this instanceof Stop
                || (this instanceof Increase increase && increase.checked() != null)
                || (this instanceof Loop loop
                        && loop.limit() == Loop.UNLIMITED
                        && !loop.endless().isEmpty());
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

    record Compute(Value result, Operation operation, Value left, Value right) implements Defining {
        @Override
        public List<? extends Amount> reads() {
            return List.of(left, right);
        }
    }

    record Select(Value result, Value condition, Value ifTrue, Value ifFalse) implements Defining {
        @Override
        public List<? extends Amount> reads() {
            return List.of(condition, ifTrue, ifFalse);
        }
    }

    record Lookup(Value result, List<Value> inputs, ToLongFunction<long[]> function) implements Defining {
        /** A function that takes so long that it should be asked only about the cases that occur. */
        public interface Costly extends ToLongFunction<long[]> {}

        public boolean isCostly() {
            return function instanceof Costly;
        }

        @Override
        public List<? extends Amount> reads() {
            return inputs;
        }
    }

    record Declare(Variable variable, Value initial) implements Step {
        @Override
        public List<? extends Amount> reads() {
            return List.of(initial);
        }
    }

    record Load(Value result, Variable variable) implements Defining {
        @Override
        public List<? extends Amount> reads() {
            return List.of(variable);
        }
    }

    record Store(Variable variable, Value value) implements Step {
        @Override
        public List<? extends Amount> reads() {
            return List.of(value);
        }
    }

    /** @param checked exceeded if the sum leaves the variable's range; only the sampler's own programs have one */
    record Increase(
            Variable variable, Value amount, @Nullable Bound checked) implements Step {
        @Override
        public List<? extends Amount> reads() {
            return List.of(amount);
        }
    }

    /** Rolls the die at position {@code which}. */
    record Roll(Value result, Value which, List<Distribution> dice) implements Defining {
        static Range outcomes(List<Distribution> dice, Range positions) {
            long least = Long.MAX_VALUE;
            long most = Long.MIN_VALUE;
            Range known = positions.within(new Range(0, dice.size() - 1));
            if (dice instanceof Sums sums) {
                return Operation.MULTIPLY.range(
                        known, new Range(sums.die().min(), sums.die().max()));
            }
            if (dice instanceof FairDice) {
                return new Range(1, known.max() + 1);
            }
            for (int i = (int) known.min(); i <= known.max(); i++) {
                least = Math.min(least, dice.get(i).min());
                most = Math.max(most, dice.get(i).max());
            }
            return new Range(least, most);
        }

        @Override
        public List<? extends Amount> reads() {
            return List.of(which);
        }
    }

    /** 1 with the chance {@code odds / CERTAIN}, else 0. */
    record Chance(Value result, Value odds) implements Defining {
        public static final int DIGITS = 40;
        public static final long CERTAIN = 1L << DIGITS;

        @Override
        public List<? extends Amount> reads() {
            return List.of(odds);
        }
    }

    /**
     * The position of a legal action. Drivers other than the solver take the one {@code asWritten}.
     *
     * @param secret shared by the neighbouring steps that are taken at the same moment; {@link #IN_THE_OPEN} if none is
     */
    record Choose(Value result, Choice choice, List<Value> legal, Value asWritten, Value line, int secret)
            implements Defining {
        public static final int IN_THE_OPEN = -1;

        @Override
        public List<? extends Amount> reads() {
            return Stream.concat(Stream.of(asWritten, line), legal.stream()).toList();
        }
    }

    record When(Value condition, List<Step> body) implements Nesting {
        @Override
        public List<? extends Amount> reads() {
            return List.of(condition);
        }
    }

    /**
     * Plays the body if {@code condition} holds, and once more each time it ends with {@code again} holding.
     *
     * @param endless what the user is told if it does not end; empty for a message that names no place
     */
    record Loop(Value condition, List<Step> body, Value again, long limit, String endless) implements Nesting {
        public static final long UNLIMITED = Long.MAX_VALUE;

        /** For a loop that counts its own laps, and so is known to end. */
        public static final long COUNTED = Long.MAX_VALUE - 1;

        /** A loop that is still going after this many laps is taken to be endless. */
        public static final long MOST_LAPS = 100_000;

        @Override
        public List<? extends Amount> reads() {
            return List.of(condition, again);
        }

        Loop around(List<Step> other) {
            return new Loop(condition, other, again, limit, endless);
        }

        /** Whether a trial that has played this many laps, and wants another, may have it. */
        public boolean allowsMoreThan(long laps) {
            if (limit == UNLIMITED && laps >= MOST_LAPS) {
                throw new TrialFailure(
                        !endless.isEmpty()
                                ? endless
                                : "A trial of this scenario does not end: part of it was played " + MOST_LAPS
                                        + " times over. Look for a free action or a tie that can repeat for ever.");
            }
            return laps < limit;
        }
    }

    /** Counts one occurrence of the pair ({@code at}, {@code value}) for the observation at this position. */
    record Observe(int observation, Value at, Value value) implements Step {
        @Override
        public List<? extends Amount> reads() {
            return List.of(at, value);
        }
    }

    /**
     * A line of the story, in which each {@code {}} stands for the next phrase.
     *
     * @param place in the text of the rules, for a line that shows their working; otherwise empty
     */
    record Say(boolean heading, String template, List<Phrase> phrases, String place) implements Step {
        @Override
        public List<? extends Amount> reads() {
            return phrases.stream().flatMap(phrase -> phrase.values().stream()).toList();
        }
    }

    /** Stops the whole run, and tells the user why. */
    record Fail(String message) implements Stop {
        @Override
        public Refusal failure(long needed) {
            return new TrialFailure(message);
        }
    }

    /** Stops the whole run because this number is too large. A driver that has no use for the number need not look. */
    record Overflow(Value number, String message) implements Stop {
        @Override
        public List<? extends Amount> reads() {
            return List.of(number);
        }

        @Override
        public Refusal failure(long needed) {
            return new TrialFailure(message);
        }
    }

    /** Stops the run, for it to be played again with room for this number. */
    record Exceed(Bound bound, Value needed) implements Stop {
        @Override
        public List<? extends Amount> reads() {
            return List.of(needed);
        }

        @Override
        public Refusal failure(long number) {
            return new Bound.Exceeded(bound, number);
        }
    }
}
