package fulcrum.program;

import org.jspecify.annotations.Nullable;

/** What a program can do with two numbers. Truth is 1 or 0, so {@code MIN} is "and" and {@code MAX} is "or". */
public enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Rounds down. Dividing by zero gives zero. */
    DIVIDE,
    MIN,
    MAX,
    LESS,
    EQUAL;

    private static final Range NEVER = Range.of(0);
    private static final Range ALWAYS = Range.of(1);

    public long apply(long a, long b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? 0 : Math.floorDiv(a, b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case LESS -> a < b ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
        };
    }

    /** A range that holds every result for operands in these ranges. It refuses one that could pass 2^61. */
    public Range range(Range a, Range b) {
        Range result = bounds(a, b);
        if (result.magnitude() == Range.ANY.max()) {
            throw Range.tooLarge();
        }
        return result;
    }

    /** Likewise, for a program that will check that no result passes 2^61. */
    Range bounds(Range a, Range b) {
        return switch (this) {
            case ADD -> Range.cut(a.min() + b.min(), a.max() + b.max());
            case SUBTRACT -> Range.cut(a.min() - b.max(), a.max() - b.min());
            case MULTIPLY -> amongCorners(a, b);
            case DIVIDE ->
                b.contains(0) && !b.isSingle()
                        ? new Range(a.min() >= 0 && b.min() >= 0 ? 0 : -a.magnitude(), a.magnitude())
                        : amongCorners(a, b);
            case MIN -> new Range(Math.min(a.min(), b.min()), Math.min(a.max(), b.max()));
            case MAX -> new Range(Math.max(a.min(), b.min()), Math.max(a.max(), b.max()));
            case LESS -> a.max() < b.min() ? ALWAYS : b.max() <= a.min() ? NEVER : Range.TRUTH;
            case EQUAL ->
                a.max() < b.min() || b.max() < a.min() ? NEVER : a.isSingle() && b.isSingle() ? ALWAYS : Range.TRUTH;
        };
    }

    /** Where one operand must lie, for the result to be in this range. */
    Range operand(Range result, Range own, Range other, boolean isLeft) {
        long far = Range.ANY.max();
        return switch (this) {
            case ADD -> SUBTRACT.bounds(result, other);
            case SUBTRACT -> isLeft ? ADD.bounds(result, other) : SUBTRACT.bounds(other, result);
            case MIN -> new Range(result.min(), other.min() > result.max() ? result.max() : far);
            case MAX -> new Range(other.max() < result.min() ? result.min() : -far, result.max());
            case LESS -> {
                long gap = result.min();
                yield isLeft == (gap == 1) ? Range.cut(-far, other.max() - gap) : Range.cut(other.min() + gap, far);
            }
            case EQUAL ->
                result.min() == 1 ? other : own.isSingle() || !other.isSingle() ? own : without(own, other.min());
            case MULTIPLY, DIVIDE -> own;
        };
    }

    private static Range without(Range range, long number) {
        return new Range(range.min() + (range.min() == number ? 1 : 0), range.max() - (range.max() == number ? 1 : 0));
    }

    /** The operand that the result is bound to equal, if there is one. */
    @Nullable
    Value unchanged(Value a, Value b) {
        return switch (this) {
            case ADD -> b.isAlways(0) ? a : a.isAlways(0) ? b : null;
            case SUBTRACT -> b.isAlways(0) ? a : null;
            case MULTIPLY -> b.isAlways(1) ? a : a.isAlways(1) ? b : null;
            case DIVIDE -> b.isAlways(1) ? a : null;
            case MIN -> neverAbove(a, b) ? a : neverAbove(b, a) ? b : null;
            case MAX -> neverAbove(a, b) ? b : neverAbove(b, a) ? a : null;
            case LESS, EQUAL -> null;
        };
    }

    /** Where the result is monotonic in each operand, its extremes lie at the corners. */
    private Range amongCorners(Range a, Range b) {
        long p = corner(a.min(), b.min());
        long q = corner(a.min(), b.max());
        long r = corner(a.max(), b.min());
        long s = corner(a.max(), b.max());
        return Range.cut(Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
    }

    private long corner(long a, long b) {
        return this == MULTIPLY && Math.abs((double) a * b) > 0x1p62 ? (long) ((double) a * b) : apply(a, b);
    }

    private static boolean neverAbove(Value a, Value b) {
        return a.range().max() <= b.range().min();
    }
}
