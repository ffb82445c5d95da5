package fulcrum.analysis.variant;

import fulcrum.dice.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** How far the work on one cell has got. */
sealed interface Stage<T> {
    record Finished<T>(T result) implements Stage<T> {}

    /** A point at which the cell can wait for others, holding little memory. */
    record Waiting<T>(Supplier<Stage<T>> next) implements Stage<T> {}

    static <T> Stage<T> done(T result) {
        return new Finished<>(result);
    }

    static <T> Stage<T> then(Supplier<Stage<T>> next) {
        return new Waiting<>(next);
    }

    /** Moves each cell on by a stage in turn, until all have ended. */
    static <T> List<Outcome<T>> finish(List<Stage<T>> cells, Progress progress) {
        List<Outcome<Stage<T>>> reached = new ArrayList<>();
        cells.forEach(cell -> reached.add(new Outcome.Done<>(cell)));
        while (reached.stream().anyMatch(cell -> cell.value().orElse(null) instanceof Waiting)) {
            reached.replaceAll(cell -> advance(cell, progress));
        }
        return reached.stream()
                .map(cell -> cell.map(last -> ((Finished<T>) last).result()))
                .toList();
    }

    private static <T> Outcome<Stage<T>> advance(Outcome<Stage<T>> cell, Progress progress) {
        if (!(cell.value().orElse(null) instanceof Waiting<T> waiting)) {
            return cell;
        }
        return progress.cancelled() ? new Outcome.Skipped<>() : Outcome.of(waiting.next());
    }
}
