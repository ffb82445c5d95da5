package fulcrum.strategy;

import fulcrum.program.Range;
import fulcrum.program.Rules;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleToLongFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real number that is a function of a few whole ones. Whatever reads it becomes one lookup on them. */
record Derived(List<Value> inputs, ToDoubleFunction<long[]> function, boolean costly, List<Check> checks)
        implements Quantity {
    /** Odds are sums of products of doubles: ones that are equal on paper differ by far less than this share. */
    private static final double ROUNDING = 1e-13;

    /** @param stop gives the position of the stop that working the number out meets, or -1 */
    record Check(ToDoubleFunction<long[]> stop, List<Step.Stop> stops) {
        /** What is not chosen is not read, and so cannot fail. */
        Check onlyIfFirstInputIs(int position) {
            return new Check(values -> values[0] == position ? stop.applyAsDouble(values) : -1, stops);
        }
    }

    // The functions are records so that the same condition, read at many turns, is seen to be the same table.

    private record Constant(double value) implements ToDoubleFunction<long[]> {
        @Override
        public double applyAsDouble(long[] unused) {
            return value;
        }
    }

    /** A function of the inputs at these positions. */
    private record Part(ToDoubleFunction<long[]> function, List<Integer> positions) {
        double of(long[] values) {
            long[] own = new long[positions.size()];
            for (int i = 0; i < own.length; i++) {
                own[i] = values[positions.get(i)];
            }
            return function.applyAsDouble(own);
        }
    }

    private record Combined(Part left, DoubleBinaryOperator operator, Part right) implements ToDoubleFunction<long[]> {
        @Override
        public double applyAsDouble(long[] values) {
            return operator.applyAsDouble(left.of(values), right.of(values));
        }
    }

    private record Whole(ToDoubleFunction<long[]> function, DoubleToLongFunction rounding)
            implements ToLongFunction<long[]> {
        @Override
        public long applyAsLong(long[] values) {
            return rounding.applyAsLong(function.applyAsDouble(values));
        }
    }

    /** The numbers past the largest stand for the stops, so that one lookup serves for both. */
    private record CostlyWhole(Whole whole, List<Check> checks, long largest) implements Step.Lookup.Costly {
        @Override
        public long applyAsLong(long[] values) {
            long first = largest + 1;
            for (Check check : checks) {
                long met = (long) check.stop().applyAsDouble(values);
                if (met >= 0) {
                    return first + met;
                }
                first += check.stops().size();
            }
            return Math.min(largest, whole.applyAsLong(values));
        }
    }

    /** The one at this position. */
    static Derived among(List<Derived> options, Value position) {
        List<Value> all = Stream.concat(Stream.of(position), options.stream().flatMap(option -> option.inputs.stream()))
                .distinct()
                .toList();
        List<Part> parts = options.stream().map(option -> option.partOf(all)).toList();
        return new Derived(
                all,
                values -> parts.get((int) values[0]).of(values),
                options.stream().anyMatch(Derived::costly),
                IntStream.range(0, options.size())
                        .boxed()
                        .flatMap(i -> options.get(i).checksOver(all).map(check -> check.onlyIfFirstInputIs(i)))
                        .toList());
    }

    @Override
    public List<Value> parts() {
        return inputs;
    }

    @Override
    public Derived with(List<Value> parts) {
        return new Derived(parts, function, costly, checks);
    }

    @Override
    public double valueAt(long[] parts) {
        return function.applyAsDouble(parts);
    }

    static Derived of(Quantity quantity) {
        if (quantity instanceof Ratio ratio) {
            if (ratio.isConstant()) {
                double constant = (double) ratio.numerator().range().min()
                        / ratio.denominator().range().min();
                return new Derived(List.of(), new Constant(constant), false, List.of());
            }
            return new Derived(
                    List.of(ratio.numerator(), ratio.denominator()),
                    parts -> (double) parts[0] / parts[1],
                    false,
                    List.of());
        }
        return (Derived) quantity;
    }

    /** The difference, or 0 if it is only rounding. */
    static double difference(double a, double b) {
        return Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b)) ? 0 : a - b;
    }

    Derived with(Derived other, DoubleBinaryOperator operator) {
        List<Value> all =
                Stream.concat(inputs.stream(), other.inputs.stream()).distinct().toList();
        return new Derived(
                all,
                new Combined(partOf(all), operator, other.partOf(all)),
                costly || other.costly,
                Stream.concat(checksOver(all), other.checksOver(all)).toList());
    }

    /** Looks it up, made whole in this way. */
    Value lookup(Rules rules, Range range, DoubleToLongFunction rounding) {
        Whole whole = new Whole(function, rounding);
        if (!costly) {
            return rules.lookup(inputs, range, whole);
        }
        List<Step.Stop> stops =
                checks.stream().flatMap(check -> check.stops().stream()).toList();
        Value found = rules.lookup(
                inputs,
                new Range(range.min(), range.max() + stops.size()),
                new CostlyWhole(whole, checks, range.max()));
        for (int i = 0; i < stops.size(); i++) {
            Step.Stop stop = stops.get(i);
            rules.when(found.is(range.max() + 1 + i), () -> rules.script().add(stop));
        }
        return found.min(range.max());
    }

    private Stream<Check> checksOver(List<Value> all) {
        List<Integer> positions = partOf(all).positions();
        return checks.stream().map(check -> new Check(new Part(check.stop(), positions)::of, check.stops()));
    }

    private Part partOf(List<Value> all) {
        return new Part(function, inputs.stream().map(all::indexOf).toList());
    }
}
