package fulcrum.analysis.variant;

import fulcrum.dice.Xoshiro;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.program.Program;
import fulcrum.program.ProgramSlice;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the varied paths that change nothing, by comparing the trials that are written with their values. */
public final class UnreadPaths {
    /** Of a larger grid, this many cells are compared, and its last. */
    private static final int MOST_CELLS = 64;

    private UnreadPaths() {}

    public static List<String> notes(Grid grid, Scenario scenario) {
        return notes(grid, axes(grid, scenario));
    }

    public static List<String> notes(Grid grid, List<Integer> axes) {
        return axes.stream()
                .map(axis -> "nothing in play reads "
                        + Words.quoted(grid.axes().get(axis).name())
                        + ", so varying it changes nothing.")
                .toList();
    }

    /** Their positions in the grid. */
    public static List<Integer> axes(Grid grid, Scenario scenario) {
        List<Grid.Point> cells = grid.exceeds(MOST_CELLS) ? scattered(grid) : grid.points();
        return IntStream.range(0, grid.axes().size())
                .filter(axis -> changesNothing(grid, scenario, axis, cells))
                .boxed()
                .toList();
    }

    private static boolean changesNothing(Grid grid, Scenario scenario, int axis, List<Grid.Point> cells) {
        boolean compared = false;
        for (Grid.Point cell : cells) {
            if (cell.at(axis) > 0) {
                Optional<Program> before = written(grid, scenario, cell.with(axis, 0));
                Optional<Program> after = written(grid, scenario, cell);
                if (before.isPresent() && after.isPresent()) {
                    if (!ProgramSlice.same(before.get(), after.get())) {
                        return false;
                    }
                    compared = true;
                } else if (before.isPresent() || after.isPresent()) {
                    return false;
                }
            }
        }
        return compared;
    }

    private static Optional<Program> written(Grid grid, Scenario scenario, Grid.Point cell) {
        try {
            return Optional.of(grid.apply(cell, scenario).compile().program());
        } catch (Refusal invalid) {
            // The analysis itself reports the cells that are no scenario.
            return Optional.empty();
        }
    }

    private static List<Grid.Point> scattered(Grid grid) {
        Xoshiro random = new Xoshiro(0, 0);
        Stream<List<Integer>> drawn = Stream.generate(() -> grid.axes().stream()
                        .map(axis -> random.nextInt(axis.size()))
                        .toList())
                .limit(MOST_CELLS);
        List<Integer> last = grid.axes().stream().map(axis -> axis.size() - 1).toList();
        return Stream.concat(Stream.of(last), drawn).map(Grid.Point::new).toList();
    }
}
