package fulcrum.strategy;

import fulcrum.program.Amount;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A number that a formula reads: an exact {@link Ratio}, or a {@link Derived} function of a few whole numbers. */
public sealed interface Quantity permits Ratio, Derived {
    static Quantity of(Amount amount) {
        return Ratio.of(amount, 1);
    }

    /** For what whole numbers cannot hold, such as odds. The function is as for {@link Rules#lookup}. */
    static Quantity derived(List<? extends Amount> inputs, ToDoubleFunction<long[]> function) {
        return new Derived(inputs.stream().map(Amount::now).toList(), function);
    }
}
