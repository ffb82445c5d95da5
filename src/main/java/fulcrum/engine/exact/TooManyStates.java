package fulcrum.engine.exact;

import fulcrum.input.Refusal;
import java.util.function.Supplier;

/** A scenario that is too large to follow exactly. It can still be sampled. */
public final class TooManyStates extends Refusal {
    static final int LIMIT = 12_000_000;
    static final int MOST_MATRIX_GAMES = 200_000;

    TooManyStates() {
        this("This scenario has too many states to follow exactly (the limit is 12,000,000, or 1,200,000 at once).");
    }

    private TooManyStates(String cause) {
        super(cause + " Sample it instead: leave out --exact, and add --precision 0.01% if you need many digits.");
    }

    static TooManyStates ofSecrets() {
        return new TooManyStates(
                "This scenario has too many states in which both sides decide in secret (the limit is 200,000).");
    }

    /** The work's large arrays are its own, so running out of memory for one harms nothing else. */
    static <T> T guarding(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError exhausted) {
            throw new TooManyStates(
                    "Following this scenario exactly needs more memory than the "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB that Java may use. If the machine has more, allow it with JAVA_OPTS, as in JAVA_OPTS=-Xmx8g.");
        } catch (StackOverflowError exhausted) {
            throw new TooManyStates();
        }
    }
}
