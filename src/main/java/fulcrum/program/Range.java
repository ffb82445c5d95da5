package fulcrum.program;

import fulcrum.input.Refusal;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
    /** Leaves room to add or subtract any two values in a {@code long}. */
    private static final long LARGEST = 1L << 61;

    public static final Range TRUTH = new Range(0, 1);

    /** Of a number in a {@linkplain Script#draft draft} of which nothing is known yet. */
    public static final Range ANY = new Range(-LARGEST, LARGEST);

    public Range {
        if (min < -LARGEST || max > LARGEST) {
            throw tooLarge();
        }
        if (min > max) {
            throw new IllegalArgumentException("Nothing lies between " + min + " and " + max);
        }
    }

    public static Range of(long only) {
        return new Range(only, only);
    }

    static Refusal tooLarge() {
        return new Refusal("A calculation in this scenario could pass 2^61, the largest number that Fulcrum counts to."
                + " Use smaller numbers, or fewer decimal places, in its conditions and measures.");
    }

    public boolean isSingle() {
        return min == max;
    }

    public boolean contains(long value) {
        return min <= value && value <= max;
    }

    public boolean contains(Range other) {
        return min <= other.min && other.max <= max;
    }

    public Range union(Range other) {
        return new Range(Math.min(min, other.min), Math.max(max, other.max));
    }

    public boolean overlaps(Range other) {
        return min <= other.max && other.min <= max;
    }

    /** The part of it in the other, or else the other's nearest end. */
    public Range within(Range other) {
        return other.contains(this) ? this : new Range(other.clamp(min), other.clamp(max));
    }

    /** How many binary digits it takes to tell its numbers apart. */
    public int width() {
        return Long.SIZE - Long.numberOfLeadingZeros(max - min);
    }

    /** Whether every way to set those digits is one of its numbers. */
    boolean fillsItsWidth() {
        return !isSingle() && Long.bitCount(max - min + 1) == 1;
    }

    /** How far it reaches from zero. */
    public long magnitude() {
        return Math.max(Math.abs(min), Math.abs(max));
    }

    /** Without what lies past the largest number. */
    static Range cut(long min, long max) {
        return new Range(ANY.clamp(min), ANY.clamp(max));
    }

    public long clamp(long value) {
        return Math.max(min, Math.min(max, value));
    }

    @Override
    public String toString() {
        return min + ".." + max;
    }
}
