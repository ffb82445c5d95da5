package fulcrum.game;

import fulcrum.dice.Distribution;
import fulcrum.program.Amount;
import fulcrum.program.Program;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A grid of small programs that each yield one number, such as successes by die size and Attribute.
 *
 * @param name fit for a file: "successes-by-die"
 * @param outcome what the number is; a rate's is 1 or 0
 */
public record Study(String name, String title, Axis rows, Axis columns, Gauge outcome, Cell cell, Theory theory) {
    /** The name of the one metric, and of the one observation, of each program. */
    public static final String OUTCOME = "outcome";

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

    /** What a cell's outcomes should be, where a formula says so. */
    public interface Theory {
        Theory NONE = (row, column) -> Optional.empty();

        Optional<Distribution> expected(int row, int column);
    }

    public Program program(int row, int column) {
        Script script = new Script();
        Value result = cell.play(script, row, column).now();
        script.observe(OUTCOME, result);
        script.measure(OUTCOME, result, 1);
        return script.finish();
    }
}
