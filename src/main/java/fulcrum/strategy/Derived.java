package fulcrum.strategy;

import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.Rules;
import fulcrum.program.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A real number that is a function of a few whole ones. Whatever reads it becomes one lookup on them. */
record Derived(List<Value> inputs, ToDoubleFunction<long[]> function) implements Quantity {
    /** Odds are sums of products of doubles: ones that are equal on paper differ by far less than this share. */
    private static final double ROUNDING = 1e-13;

    static Derived of(Quantity quantity) {
        if (quantity instanceof Ratio ratio) {
            if (ratio.isConstant()) {
                double constant = (double) ratio.numerator().range().min()
                        / ratio.denominator().range().min();
                return new Derived(List.of(), unused -> constant);
            }
            return new Derived(List.of(ratio.numerator(), ratio.denominator()), parts -> (double) parts[0] / parts[1]);
        }
        return (Derived) quantity;
    }

    /** The difference, or 0 if it is only rounding. */
    static double difference(double a, double b) {
        return Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b)) ? 0 : a - b;
    }

    Derived with(Derived other, DoubleBinaryOperator operator) {
        if (other.inputs.isEmpty()) {
            double constant = other.function.applyAsDouble(new long[0]);
            return new Derived(inputs, values -> operator.applyAsDouble(function.applyAsDouble(values), constant));
        }
        if (inputs.isEmpty()) {
            return other.with(this, (a, b) -> operator.applyAsDouble(b, a));
        }
        List<Value> all =
                Stream.concat(inputs.stream(), other.inputs.stream()).distinct().toList();
        int[] mine = inputs.stream().mapToInt(all::indexOf).toArray();
        int[] theirs = other.inputs.stream().mapToInt(all::indexOf).toArray();
        return new Derived(
                all,
                values -> operator.applyAsDouble(
                        function.applyAsDouble(picked(values, mine)),
                        other.function.applyAsDouble(picked(values, theirs))));
    }

    Flag test(Rules rules, DoublePredicate test) {
        return rules.lookup(inputs, Range.TRUTH, values -> test.test(function.applyAsDouble(values)) ? 1 : 0)
                .is(1);
    }

    private static long[] picked(long[] values, int[] positions) {
        long[] picked = new long[positions.length];
        Arrays.setAll(picked, i -> values[positions[i]]);
        return picked;
    }
}
