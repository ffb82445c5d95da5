package fulcrum.strategy;

import com.google.common.math.LongMath;
import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** An exact fraction. Its denominator is above zero, and nearly always a constant. */
public record Ratio(Value numerator, Value denominator) implements Quantity {
    static final Ratio ZERO = of(Value.ZERO, 1);
    static final Ratio ONE = of(Value.ONE, 1);

    public static Ratio of(Amount numerator, long denominator) {
        return reduced(numerator.now(), Value.of(denominator));
    }

    public static Ratio of(BigDecimal number) {
        int places = Math.max(0, number.scale());
        return of(
                Value.of(number.movePointRight(places).longValueExact()),
                BigInteger.TEN.pow(places).longValueExact());
    }

    public static Ratio mean(List<Ratio> ratios) {
        return ratios.stream().reduce(ZERO, Ratio::plus).over(of(Value.of(ratios.size()), 1));
    }

    public Ratio plus(Ratio other) {
        return aligned(other, Value::plus);
    }

    Ratio times(Ratio other) {
        Ratio one = reduced(numerator, other.denominator);
        Ratio two = reduced(other.numerator, denominator);
        return new Ratio(one.numerator.times(two.numerator), one.denominator.times(two.denominator));
    }

    /** Meaningless where the other is zero. */
    Ratio over(Ratio other) {
        Value sign = other.numerator.below(0).then(-1, 1);
        return times(new Ratio(
                other.denominator.times(sign), other.numerator.times(sign).max(1)));
    }

    /** Combines the numerators, once both have the same denominator. */
    Ratio aligned(Ratio other, BiFunction<Value, Value, Value> combine) {
        long common = gcd(denominator, other.denominator);
        Value scale = other.denominator.dividedBy(common);
        Value combined = combine.apply(numerator.times(scale), other.numerator.times(denominator.dividedBy(common)));
        return reduced(combined, denominator.times(scale));
    }

    Flag below(Ratio other) {
        // Against a constant, rounding the bound saves multiplying in every trial.
        if (other.isConstant() && denominator.isConstant()) {
            Value bound =
                    other.numerator.times(denominator).plus(other.denominator).minus(1);
            return numerator.below(bound.dividedBy(other.denominator));
        }
        if (isConstant() && other.denominator.isConstant()) {
            return other.numerator.above(numerator.times(other.denominator).dividedBy(denominator));
        }
        return numerator.times(other.denominator).below(other.numerator.times(denominator));
    }

    Flag is(Ratio other) {
        return numerator.times(other.denominator).is(other.numerator.times(denominator));
    }

    public boolean isWhole() {
        return denominator.isAlways(1);
    }

    @Override
    public List<Value> parts() {
        return List.of(numerator, denominator);
    }

    @Override
    public Ratio with(List<Value> parts) {
        return reduced(parts.get(0), parts.get(1));
    }

    @Override
    public double valueAt(long[] parts) {
        return (double) parts[0] / parts[1];
    }

    static Ratio among(List<Ratio> options, Function<List<Value>, Value> chooser) {
        if (!options.stream().allMatch(option -> option.denominator.isConstant())) {
            return new Ratio(
                    chooser.apply(options.stream().map(Ratio::numerator).toList()),
                    chooser.apply(options.stream().map(Ratio::denominator).toList()));
        }
        Value common = Value.ONE;
        for (Ratio option : options) {
            common = common.times(option.denominator.dividedBy(gcd(common, option.denominator)));
        }
        Value parts = common;
        return reduced(
                chooser.apply(options.stream()
                        .map(option -> option.numerator.times(parts.dividedBy(option.denominator)))
                        .toList()),
                parts);
    }

    public boolean isConstant() {
        return numerator.isConstant() && denominator.isConstant();
    }

    private static Ratio reduced(Value numerator, Value denominator) {
        long common = gcd(numerator, denominator);
        return common == 1
                ? new Ratio(numerator, denominator)
                : new Ratio(numerator.dividedBy(common), denominator.dividedBy(common));
    }

    private static long gcd(Value a, Value b) {
        return a.isConstant() && b.isConstant() && !b.isAlways(1)
                ? LongMath.gcd(Math.abs(a.range().min()), Math.abs(b.range().min()))
                : 1;
    }
}
