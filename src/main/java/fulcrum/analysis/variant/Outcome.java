package fulcrum.analysis.variant;

import fulcrum.input.Refusal;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** What became of one cell of a batch. */
public sealed interface Outcome<T> {
    record Done<T>(T result) implements Outcome<T> {}

    /** The cell is not a valid scenario, or cannot be played. */
    record Invalid<T>(String reason) implements Outcome<T> {}

    /** The job was cancelled before the cell had anything to show. */
    record Skipped<T>() implements Outcome<T> {}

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
