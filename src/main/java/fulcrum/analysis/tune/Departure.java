package fulcrum.analysis.tune;

import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import java.util.List;

/** How far a candidate is from the file: its steps all told, and then how many values it changes. */
public record Departure(double steps, int values) implements Comparable<Departure> {
    static Departure of(Grid grid, Grid.Point point) {
        List<Double> distances = grid.each(point, Variation::distance);
        return new Departure(
                distances.stream().mapToDouble(distance -> distance).sum(),
                (int) distances.stream().filter(distance -> distance > 0).count());
    }

    @Override
    public int compareTo(Departure other) {
        return steps == other.steps ? Integer.compare(values, other.values) : Double.compare(steps, other.steps);
    }
}
