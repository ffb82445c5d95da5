package fulcrum.game;

import com.google.common.math.LongMath;
import fulcrum.program.Range;
import fulcrum.program.Value;
import fulcrum.strategy.Ratio;

/** Gives a fraction a constant denominator, so that it can be added up over trials. */
final class FixedPoint {
    /** Dividing into this many parts is exact up to sixteenths, and otherwise right to nine decimal places. */
    private static final long PARTS = 720_720L * 1024;

    private static final double NINE_FIGURES = 1e9;

    /** Leaves room to add up a few such numerators. */
    private static final double LARGEST = 0x1p58;

    /** A range this wide says nothing. The number is then given the usual room, and the program checks it. */
    private static final long UNKNOWN = 1L << 48;

    private static final long USUAL = 1L << 28;

    private FixedPoint() {}

    static Ratio of(Ratio fraction) {
        Value denominator = fraction.denominator();
        return denominator.isConstant() ? fraction : quotient(Ratio.of(fraction.numerator(), 1), denominator);
    }

    /** @param divisor above zero */
    static Ratio quotient(Ratio dividend, Value divisor) {
        Ratio fixed = of(dividend);
        Ratio whole = quotient(fixed.numerator(), divisor);
        return new Ratio(whole.numerator(), whole.denominator().times(fixed.denominator()));
    }

    private static Ratio quotient(Value dividend, Value divisor) {
        if (divisor.isConstant()) {
            return new Ratio(dividend, divisor);
        }
        Range range = dividend.range();
        double mostParts = LARGEST / (range.magnitude() > UNKNOWN ? USUAL : Math.max(1, range.magnitude()));
        long parts = partsForReciprocal(divisor.range().max());
        if (parts <= mostParts) {
            // A product lets exact drivers keep the dividend out of their states. Rounding up keeps n / n from
            // falling short of 1.
            Value reciprocal = divisor.plus(parts - 1).dividedBy(divisor).within(1, parts);
            return Ratio.of(dividend.times(reciprocal), parts);
        }
        parts = PARTS;
        while (parts > mostParts && parts % 2 == 0) {
            parts /= 2;
        }
        return Ratio.of(dividend.times(parts).plus(divisor.dividedBy(2)).dividedBy(divisor), parts);
    }

    /** A multiple of every possible divisor, or else of the smaller ones and large enough for nine figures. */
    private static long partsForReciprocal(long largestDivisor) {
        long parts = 1;
        for (long divisor = 2;
                divisor <= largestDivisor && parts < Math.min(LARGEST, NINE_FIGURES * largestDivisor);
                divisor++) {
            parts = LongMath.saturatedMultiply(parts, divisor / LongMath.gcd(parts, divisor));
        }
        return parts;
    }
}
