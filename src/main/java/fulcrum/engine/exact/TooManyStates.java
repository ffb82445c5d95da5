package fulcrum.engine.exact;

import fulcrum.input.Refusal;
import java.util.function.Supplier;

/** A scenario that is too large to follow exactly. It can still be sampled. */
public final class TooManyStates extends Refusal {
    static final int LIMIT = 12_000_000;

    TooManyStates() {
        super("This scenario has too many states to follow exactly (the limit is 12,000,000, or 1,200,000 at once)."
                + " Sample it instead: leave out --exact, and add --precision 0.01% if you need many digits.");
    }

    /** The work's large arrays are its own, so running out of memory for one harms nothing else. */
    static <T> T guarding(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError | StackOverflowError exhausted) {
            throw new TooManyStates();
        }
    }
}
