package fulcrum.analysis.matrix;

import fulcrum.game.Contender;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one contender does against the field: the mean of its row or column.
 *
 * @param position among the rows or the columns
 */
record Strength(int position, String name, Estimate mean) {
    /** Highest first. */
    static List<Strength> ofRows(Matrix matrix) {
        int columns = matrix.pairings().columns().size();
        return ranked(
                matrix.pairings().rows(),
                row -> IntStream.range(0, columns).mapToObj(column -> matrix.at(row, column)));
    }

    /** In a contest, a column has the share that its rows do not. */
    static List<Strength> ofColumns(Matrix matrix) {
        int rows = matrix.pairings().rows().size();
        return ranked(
                matrix.pairings().columns(),
                column -> IntStream.range(0, rows)
                        .mapToObj(row ->
                                matrix.at(row, column).map(cell -> matrix.isContest() ? cell.complement() : cell)));
    }

    double value() {
        return mean.value();
    }

    private static List<Strength> ranked(List<Contender> contenders, IntFunction<Stream<Optional<Estimate>>> cells) {
        List<Strength> strengths = new ArrayList<>();
        for (int i = 0; i < contenders.size(); i++) {
            List<Estimate> measured = cells.apply(i).flatMap(Optional::stream).toList();
            if (!measured.isEmpty()) {
                strengths.add(new Strength(i, contenders.get(i).name(), Estimate.mean(measured)));
            }
        }
        strengths.sort(Comparator.comparingDouble(Strength::value).reversed());
        return List.copyOf(strengths);
    }
}
