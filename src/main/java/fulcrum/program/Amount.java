package fulcrum.program;

import java.util.List;
import java.util.function.LongFunction;

/** A whole number in a trial: a fixed {@link Value}, or whatever a {@link Variable} holds when it is used. */
public sealed interface Amount permits Value, Variable {
    /** The number as it is at this point of the rules. It does not change afterwards. */
    Value now();

    /** Every number that this can be. */
    Range range();

    /** Where a driver keeps it. Constants have no slot. */
    int slot();

    default Value plus(Amount other) {
        return now().combine(Operation.ADD, other.now());
    }

    default Value plus(long other) {
        return plus(Value.of(other));
    }

    default Value minus(Amount other) {
        return now().combine(Operation.SUBTRACT, other.now());
    }

    default Value minus(long other) {
        return minus(Value.of(other));
    }

    default Value times(Amount other) {
        return now().combine(Operation.MULTIPLY, other.now());
    }

    default Value times(long other) {
        return times(Value.of(other));
    }

    /** Rounds down. Dividing by zero gives zero. */
    default Value dividedBy(Amount other) {
        return now().combine(Operation.DIVIDE, other.now());
    }

    default Value dividedBy(long other) {
        return dividedBy(Value.of(other));
    }

    /** The smaller of the two. */
    default Value min(Amount other) {
        return now().combine(Operation.MIN, other.now());
    }

    default Value min(long other) {
        return min(Value.of(other));
    }

    /** The larger of the two. */
    default Value max(Amount other) {
        return now().combine(Operation.MAX, other.now());
    }

    default Value max(long other) {
        return max(Value.of(other));
    }

    default Flag is(Amount other) {
        return new Flag(now().combine(Operation.EQUAL, other.now()));
    }

    default Flag is(long other) {
        return is(Value.of(other));
    }

    default Flag below(Amount other) {
        return new Flag(now().combine(Operation.LESS, other.now()));
    }

    default Flag below(long other) {
        return below(Value.of(other));
    }

    default Flag above(Amount other) {
        return other.below(this);
    }

    default Flag above(long other) {
        return above(Value.of(other));
    }

    default Flag atLeast(Amount other) {
        return below(other).not();
    }

    default Flag atLeast(long other) {
        return atLeast(Value.of(other));
    }

    default Flag atMost(Amount other) {
        return above(other).not();
    }

    default Flag atMost(long other) {
        return atMost(Value.of(other));
    }

    /** The same number, with the promise that here it lies within these bounds. Tighter bounds are played faster. */
    default Value within(long min, long max) {
        return now().narrowed(new Range(min, max));
    }

    /** For {@link Rules#say}: the number in these words. */
    default Phrase as(LongFunction<String> words) {
        return new Phrase(List.of(now()), numbers -> words.apply(numbers[0]));
    }

    /** For {@link Rules#say}: "1 die", "3 dice". */
    default Phrase counted(String one, String many) {
        return as(number -> number + " " + (number == 1 ? one : many));
    }

    /** For {@link Rules#say}: the name at this position, from 0. */
    default Phrase naming(List<String> names) {
        return as(position -> names.get((int) position));
    }
}
