package fulcrum.program;

import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A number that is worked out once in a trial, or a constant. It lasts until the end of the block that made it. */
public final class Value implements Amount {
    private static final Value[] SMALL = LongStream.range(0, 64)
            .mapToObj(n -> new Value(null, -1, Range.of(n)))
            .toArray(Value[]::new);

    public static final Value ZERO = of(0);
    public static final Value ONE = of(1);

    /** Up to this many terms are added one after another. */
    public static final int FEW_TERMS = 6;

    private final @Nullable StepBlock home;
    private final int slot;
    private final Range range;

    Value(@Nullable StepBlock home, int slot, Range range) {
        this.home = home;
        this.slot = slot;
        this.range = range;
    }

    public static Value of(long constant) {
        return constant >= 0 && constant < SMALL.length
                ? SMALL[(int) constant]
                : new Value(null, -1, Range.of(constant));
    }

    /** The sum of an amount for each of these things. */
    public static <T> Value sum(List<T> things, Function<T, ? extends Amount> amount) {
        if (things.size() > FEW_TERMS) {
            // In halves, most of the sums on the way are small, and so cheap.
            int half = firstHalf(things.size());
            return sum(things.subList(0, half), amount).plus(sum(things.subList(half, things.size()), amount));
        }
        Value sum = ZERO;
        for (int i = 0; i < things.size(); i++) {
            sum = sum.plus(amount.apply(things.get(i)));
        }
        return sum;
    }

    /** How many of so many terms {@link #sum} adds up first. */
    public static int firstHalf(int terms) {
        return Integer.highestOneBit(terms - 1);
    }

    @Override
    public Value now() {
        if (home != null) {
            home.requireOpen();
        }
        return this;
    }

    @Override
    public Range range() {
        return range;
    }

    /** Whether it is the same in every trial; it is then {@code range().min()}. */
    public boolean isConstant() {
        return home == null;
    }

    public boolean isAlways(long constant) {
        return range.isSingle() && range.min() == constant;
    }

    @Override
    public int slot() {
        return slot;
    }

    /** Whether the block that made it is still being written. */
    public boolean isInScope() {
        return home == null || home.isOpen();
    }

    /** Whether it was made in a branch or a loop within this block. */
    boolean isInside(StepBlock outer) {
        return home != null && home.depth() > outer.depth();
    }

    Value combine(Operation operation, Value other) {
        if (isConstant() && other.isConstant() && operation != Operation.MULTIPLY) {
            return of(operation.apply(range.min(), other.range.min()));
        }
        StepBlock block = home != null ? home : other.home;
        Range result = block != null && block.script().isDraft()
                ? operation.bounds(range, other.range)
                : operation.range(range, other.range);
        if (result.isSingle()) {
            return of(result.min());
        }
        // A truth above 0 is that truth.
        boolean same = operation == Operation.LESS && isAlways(0) && Range.TRUTH.equals(other.range);
        Value unchanged = same ? other : operation.unchanged(this, other);
        return unchanged != null
                ? unchanged
                : (isConstant() ? other : this)
                        .script()
                        .define(result, value -> new Step.Compute(value, operation, this, other));
    }

    Value narrowed(Range promised) {
        if (promised.contains(range)) {
            return this;
        }
        Range result = range.within(promised);
        return result.isSingle()
                ? of(result.min())
                : script().define(result, value -> new Step.Compute(value, Operation.ADD, this, ZERO));
    }

    Value select(Value ifTrue, Value ifFalse) {
        if (ifTrue.isAlways(1) && ifFalse.isAlways(0)) {
            return this;
        }
        if (isConstant() || ifTrue == ifFalse) {
            return isAlways(1) ? ifTrue : ifFalse;
        }
        return script().define(
                        ifTrue.range.union(ifFalse.range), value -> new Step.Select(value, this, ifTrue, ifFalse));
    }

    private Script script() {
        if (home == null) {
            throw new IllegalStateException("A constant belongs to no script");
        }
        return home.script();
    }
}
