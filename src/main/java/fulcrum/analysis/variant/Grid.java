package fulcrum.analysis.variant;

import fulcrum.game.Axis;
import fulcrum.game.Game;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Cell;
import fulcrum.result.ResultTable;
import fulcrum.scenario.Field;
import fulcrum.scenario.Typed;
import fulcrum.scenario.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every combination of the values of some paths. The last path changes fastest. */
public record Grid(List<Variation> axes) {
    /** One combination: a position among each path's values. */
    public record Point(List<Integer> positions) {
        public int at(int axis) {
            return positions.get(axis);
        }

        public Point with(int axis, int position) {
            List<Integer> moved = new ArrayList<>(positions);
            moved.set(axis, position);
            return new Point(List.copyOf(moved));
        }
    }

    public Grid {
        Set<String> paths = new HashSet<>();
        for (Variation axis : axes) {
            if (!paths.add(axis.slot().path())) {
                throw new Refusal(
                        Words.quoted(axis.slot().path()) + " is varied twice. List all its values in one place.");
            }
        }
    }

    /** From variations that are each written {@code PATH=VALUES}. */
    public static Grid of(Scenario scenario, String... variations) {
        return new Grid(Typed.each(List.of(variations), typed -> Variation.parse(scenario, typed)));
    }

    /** The declarations of the values that are varied. */
    public List<Field<?>> fields() {
        return axes.stream().<Field<?>>map(axis -> axis.slot().field()).toList();
    }

    /** It may be far too large to list. */
    public BigInteger size() {
        return axes.stream().map(axis -> BigInteger.valueOf(axis.size())).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    public boolean exceeds(long cells) {
        return size().compareTo(BigInteger.valueOf(cells)) > 0;
    }

    public List<Point> points() {
        return IntStream.range(0, size().intValueExact()).mapToObj(this::point).toList();
    }

    /**
     * The parts of the grid that could each share a program, as offsets for {@link GridReadings#share}. A path that
     * changes the trial's structure has just one value in each part.
     */
    public List<List<List<Integer>>> sharing(Game game) {
        List<List<List<Integer>>> parts = List.of(List.of());
        int stride = size().intValueExact();
        for (Variation axis : axes) {
            stride /= axis.size();
            int every = stride;
            List<Integer> offsets =
                    IntStream.range(0, axis.size()).mapToObj(i -> i * every).toList();
            List<List<Integer>> choices = Axis.canVary(game, axis.slot())
                    ? List.of(offsets)
                    : offsets.stream().map(List::of).toList();
            parts = parts.stream()
                    .flatMap(part -> choices.stream()
                            .map(choice -> Stream.concat(part.stream(), Stream.of(choice))
                                    .toList()))
                    .toList();
        }
        return parts;
    }

    private Point point(int number) {
        Integer[] positions = new Integer[axes.size()];
        int rest = number;
        for (int axis = axes.size() - 1; axis >= 0; axis--) {
            positions[axis] = rest % axes.get(axis).size();
            rest /= axes.get(axis).size();
        }
        return new Point(List.of(positions));
    }

    /** One thing for each path, made from the path and the point's position on it. */
    public <T> List<T> each(Point point, BiFunction<Variation, Integer, T> make) {
        return IntStream.range(0, axes.size())
                .mapToObj(axis -> make.apply(axes.get(axis), point.at(axis)))
                .toList();
    }

    public Scenario apply(Point point, Scenario scenario) {
        return scenario.with(each(point, Variation::change));
    }

    /** {@code cost.die=2, pot=winner} */
    public String label(Point point) {
        return label(point, axis -> true);
    }

    /** Of only some of the paths, chosen by their positions. */
    public String label(Point point, IntPredicate shown) {
        return IntStream.range(0, axes.size())
                .filter(shown)
                .mapToObj(axis -> axes.get(axis).label(point.at(axis)))
                .collect(Collectors.joining(", "));
    }

    /** A table with a column for each path, then these. */
    public ResultTable.Builder table(String title, List<String> columns) {
        return ResultTable.titled(
                title,
                Stream.concat(axes.stream().map(Variation::name), columns.stream())
                        .toList());
    }

    /** A point's entries in the first columns of {@link #table}. */
    public List<Cell> cells(Point point) {
        return each(point, (axis, position) -> Cell.text(axis.values().get(position)));
    }

    /** The tidy table that {@code --format csv} promises. */
    public ResultTable metrics(Map<Point, VariantEstimates> readings) {
        ResultTable.Builder table = table("Metrics", List.of("subject", "metric", "value"));
        readings.forEach((point, reading) -> reading.addRows(cells(point), table));
        return table.build();
    }
}
