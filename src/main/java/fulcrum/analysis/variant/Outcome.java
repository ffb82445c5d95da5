package fulcrum.analysis.variant;

import fulcrum.engine.exact.TooManyStates;
import fulcrum.input.Refusal;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/** What became of one cell of a batch. */
public sealed interface Outcome<T> {
    record Done<T>(T result) implements Outcome<T> {}

    /** The cell is not a valid scenario, or cannot be played. */
    record Invalid<T>(String reason) implements Outcome<T> {}

    /** The job was cancelled before the cell had anything to show. */
    record Skipped<T>() implements Outcome<T> {}

    /**
     * Does some work for a cell.
     *
     * @throws TooManyStates since that is no fault of one cell
     */
    static <T> Outcome<T> of(Supplier<T> work) {
        try {
            return new Done<>(work.get());
        } catch (TooManyStates tooLarge) {
            throw tooLarge;
        } catch (Refusal refusal) {
            return new Invalid<>(String.valueOf(refusal.getMessage()));
        } catch (CancellationException stopped) {
            return new Skipped<>();
        }
    }

    /** Does more work for the cell, if all has gone well so far. */
    default <U> Outcome<U> map(Function<T, U> work) {
        return this instanceof Done<T> done
                ? of(() -> work.apply(done.result()))
                : fault().<Outcome<U>>map(Invalid::new).orElseGet(Skipped::new);
    }

    default Optional<T> value() {
        return this instanceof Done<T> done ? Optional.of(done.result()) : Optional.empty();
    }

    /** For a cell that the job cannot do without: it is refused or cancelled with the cell. */
    default T orElseThrow() {
        return value().orElseThrow(
                        () -> fault().<RuntimeException>map(Refusal::new).orElseGet(CancellationException::new));
    }

    default Optional<String> fault() {
        return this instanceof Invalid<T> invalid ? Optional.of(invalid.reason()) : Optional.empty();
    }
}
