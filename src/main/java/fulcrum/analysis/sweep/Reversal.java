package fulcrum.analysis.sweep;

import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A place where more of something moves a metric the other way than it does elsewhere.
 *
 * @param axis which of the grid's paths grows between the two points
 * @param change of the metric, from the first point to the second
 * @param lines along how many of the grid's lines this path turns back
 */
public record Reversal(int axis, Grid.Point from, Grid.Point to, Estimate change, int lines) {
    private record Stop(Grid.Point point, Estimate estimate) {}

    private record Move(Stop from, Stop to) {
        Estimate change() {
            return to.estimate().minus(from.estimate());
        }

        double size() {
            return Math.abs(to.estimate().value() - from.estimate().value());
        }
    }

    static List<Reversal> in(Grid grid, Map<Grid.Point, Estimate> estimates) {
        List<Integer> numeric = IntStream.range(0, grid.axes().size())
                .filter(axis -> grid.axes().get(axis).isNumeric())
                .boxed()
                .toList();
        // Any two points of any line may be the pair that is pointed out.
        Noise noise = Noise.among(numeric.stream()
                .mapToDouble(axis -> estimates.size() * (grid.axes().get(axis).size() - 1) / 2.0)
                .sum());
        return numeric.stream()
                .flatMap(axis -> along(axis, lines(grid, axis, estimates), noise).stream())
                .toList();
    }

    private static List<List<Stop>> lines(Grid grid, int axis, Map<Grid.Point, Estimate> estimates) {
        List<Integer> ascending = grid.axes().get(axis).ascending();
        return estimates.keySet().stream()
                .map(point -> point.with(axis, 0))
                .distinct()
                .map(start -> ascending.stream()
                        .map(position -> start.with(axis, position))
                        .flatMap(
                                point -> Stream.ofNullable(estimates.get(point)).map(found -> new Stop(point, found)))
                        .toList())
                .toList();
    }

    /** The trend is whichever way the lines move further, all told. */
    private static Optional<Reversal> along(int axis, List<List<Stop>> lines, Noise noise) {
        List<Move> rises =
                lines.stream().flatMap(line -> largest(line, 1, noise).stream()).toList();
        List<Move> falls = lines.stream()
                .flatMap(line -> largest(line, -1, noise).stream())
                .toList();
        List<Move> against = total(falls) <= total(rises) ? falls : rises;
        return against.stream()
                .max(Comparator.comparingDouble(Move::size))
                .map(move -> new Reversal(axis, move.from().point(), move.to().point(), move.change(), against.size()));
    }

    /** The line's furthest move in this direction, if it is more than luck. */
    private static Optional<Move> largest(List<Stop> line, int direction, Noise noise) {
        List<Move> moves = new ArrayList<>();
        Stop start = line.get(0);
        for (Stop stop : line) {
            if (direction * (stop.estimate().value() - start.estimate().value()) <= Noise.ROUNDING) {
                start = stop;
            } else {
                moves.add(new Move(start, stop));
            }
        }
        return moves.stream()
                .filter(move -> noise.sign(move.change()) == direction)
                .max(Comparator.comparingDouble(Move::size));
    }

    private static double total(List<Move> moves) {
        return moves.stream().mapToDouble(Move::size).sum();
    }
}
