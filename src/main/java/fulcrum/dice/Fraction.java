package fulcrum.dice;

import fulcrum.input.Refusal;

/** An exact fraction in lowest terms. Both parts stay within {@link RollLimits#NUMBER}, so their products fit a long. */
record Fraction(long numerator, long denominator) {
    static Fraction of(long numerator, long denominator) {
        long common = Long.signum(denominator) * greatestCommonDivisor(Math.abs(numerator), Math.abs(denominator));
        Fraction ratio = new Fraction(numerator / common, denominator / common);
        if (Math.abs(ratio.numerator) > RollLimits.NUMBER || ratio.denominator > RollLimits.NUMBER) {
            throw new Refusal("its fractions are too large: the limit is " + RollLimits.written(RollLimits.NUMBER)
                    + " for either part");
        }
        return ratio;
    }

    static Fraction whole(long number) {
        return new Fraction(number, 1);
    }

    Fraction apply(Operator operator, Fraction right) {
        long a = numerator * right.denominator;
        long b = right.numerator * denominator;
        return switch (operator) {
            case PLUS -> of(a + b, denominator * right.denominator);
            case MINUS -> of(a - b, denominator * right.denominator);
            case TIMES -> of(numerator * right.numerator, denominator * right.denominator);
            case DIVIDED -> whole(Math.floorDiv(a, b));
            case DIVIDED_EXACTLY -> of(a, b);
            case MIN -> a <= b ? this : right;
            case MAX -> a >= b ? this : right;
            case AT_LEAST, AT_MOST, ABOVE, BELOW, EQUAL -> whole((long) operator.apply(Long.compare(a, b), 0));
        };
    }

    double value() {
        return (double) numerator / denominator;
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
