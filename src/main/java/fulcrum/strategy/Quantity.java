package fulcrum.strategy;

import fulcrum.program.Amount;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A number that a formula reads: an exact {@link Ratio}, or a {@link Derived} function of a few whole numbers. */
public sealed interface Quantity permits Ratio, Derived {
    static Quantity of(Amount amount) {
        return Ratio.of(amount, 1);
    }

    /** The same, for a function that should be asked only about the cases that occur, and that can fail.
     *
     * @param stop gives the position of the stop that a trial meets if it reads the number, or -1
     */
    static Quantity costly(
            List<Value> inputs,
            ToDoubleFunction<long[]> function,
            ToDoubleFunction<long[]> stop,
            List<Step.Stop> stops) {
        return new Derived(
                inputs, function, true, stops.isEmpty() ? List.of() : List.of(new Derived.Check(stop, stops)));
    }

    /** One of these, where the chooser picks likewise among whole numbers. */
    static Quantity among(List<Quantity> options, Function<List<Value>, Value> chooser) {
        if (!options.stream().allMatch(Ratio.class::isInstance)) {
            return Derived.among(
                    options.stream().map(Derived::of).toList(),
                    chooser.apply(IntStream.range(0, options.size())
                            .mapToObj(Value::of)
                            .toList()));
        }
        return Ratio.among(options.stream().map(Ratio.class::cast).toList(), chooser);
    }

    /** The whole numbers that it is made from. */
    List<Value> parts();

    /** Made from these in their place. */
    Quantity with(List<Value> parts);

    /** What it is when its parts are these. */
    double valueAt(long[] parts);
}
