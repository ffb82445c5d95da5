package fulcrum.engine;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often each value of an observation occurred: in all, when sampled, or on average in one trial, when exact. */
public final class Counts {
    /** A value, and the round or conflict at which it was seen: 0 if the observation names none. */
    public record Cell(long at, long value) {}

    // Doubles hold whole counts exactly up to 2^53, so samples merge to the same bytes in any order.
    private final Map<Cell, Double> counts = new HashMap<>();

    public void add(Cell cell, double count) {
        counts.merge(cell, count, Double::sum);
    }

    public void addAll(Counts other) {
        other.counts.forEach(this::add);
    }

    /** The cells that occurred, by {@code at} and then by value. */
    public List<Cell> cells() {
        return counts.keySet().stream()
                .sorted(Comparator.comparingLong(Cell::at).thenComparingLong(Cell::value))
                .toList();
    }

    public double count(Cell cell) {
        return counts.getOrDefault(cell, 0.0);
    }

    public double total() {
        return cells().stream().mapToDouble(this::count).sum();
    }
}
