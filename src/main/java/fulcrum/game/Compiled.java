package fulcrum.game;

import fulcrum.program.Program;
import fulcrum.strategy.Decision;
import java.util.List;
import java.util.Map;

/**
 * A scenario's program, and what its numbers mean.
 *
 * @param metrics what each of the program's metrics is, in the same order
 * @param lines the decisions whose lines it counts
 * @param plots what it observes for each of the game's plots
 */
public record Compiled(Program program, List<Measured> metrics, List<Lines> lines, Map<Plot, List<Plot.Series>> plots) {
    /** The priority list of a character, and of any others of the same entry. The observation counts positions in {@link #texts}. */
    public record Lines(Actor who, Decision decision, String observation) {
        /** The lines as they were typed, then the default. */
        public List<String> texts() {
            return who.strategy().texts(decision);
        }
    }
}
