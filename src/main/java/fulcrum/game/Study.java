package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Rules;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A table of experiments, such as successes by die size and Attribute.
 *
 * @param axes the titles of what varies: none, one or two
 * @param outcome what each experiment gives; a rate's is 1 or 0
 */
public record Study(String title, List<String> axes, Gauge outcome, List<Case> cases) {
    /** @param labels one for each axis */
    public record Case(List<String> labels, Supplier<Experiment> experiment) {}

    public record Axis(String title, List<String> labels) {
        public static Axis counting(String title, int first, int last) {
            return new Axis(
                    title,
                    IntStream.rangeClosed(first, last)
                            .mapToObj(Integer::toString)
                            .toList());
        }
    }

    /** Writes one cell's trial. Rows and columns count from 0. */
    public interface Cell {
        Amount play(Rules rules, int row, int column);
    }

    public static Study grid(String title, Axis rows, Axis columns, Gauge outcome, Cell cell) {
        List<Case> cases = IntStream.range(0, rows.labels().size())
                .boxed()
                .flatMap(row -> IntStream.range(0, columns.labels().size())
                        .mapToObj(column -> new Case(
                                List.of(rows.labels().get(row), columns.labels().get(column)),
                                () -> Experiment.of(rules -> cell.play(rules, row, column)))))
                .toList();
        return new Study(title, List.of(rows.title(), columns.title()), outcome, cases);
    }
}
