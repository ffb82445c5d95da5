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

    /** A range that holds every result for operands in these ranges. */
    public Range range(Range a, Range b) {
        if (this == MULTIPLY && (double) magnitude(a) * magnitude(b) > 0x1p62) {
            throw Range.tooLarge();
        }
        if (this == DIVIDE && b.contains(0) && !b.isSingle()) {
            return new Range(a.min() >= 0 && b.min() >= 0 ? 0 : -magnitude(a), magnitude(a));
        }
        if (this == EQUAL) {
            boolean apart = a.max() < b.min() || b.max() < a.min();
            return new Range(!apart && a.isSingle() && b.isSingle() ? 1 : 0, apart ? 0 : 1);
        }
        // The rest are monotonic in each operand, so their extremes lie at the corners.
        long p = apply(a.min(), b.min());
        long q = apply(a.min(), b.max());
        long r = apply(a.max(), b.min());
        long s = apply(a.max(), b.max());
        return new Range(Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
    }

    /** The operand that the result is bound to equal, if there is one. */
    @Nullable
    Value unchanged(Value a, Value b) {
        boolean rising = a.range().max() <= b.range().min();
        boolean falling = b.range().max() <= a.range().min();
        return switch (this) {
            case ADD -> b.isAlways(0) ? a : a.isAlways(0) ? b : null;
            case SUBTRACT -> b.isAlways(0) ? a : null;
            case MULTIPLY -> b.isAlways(1) ? a : a.isAlways(1) ? b : null;
            case DIVIDE -> b.isAlways(1) ? a : null;
            case MIN -> rising ? a : falling ? b : null;
            case MAX -> rising ? b : falling ? a : null;
            case LESS, EQUAL -> null;
        };
    }

    private static long magnitude(Range range) {
        return Math.max(Math.abs(range.min()), Math.abs(range.max()));
    }
}
