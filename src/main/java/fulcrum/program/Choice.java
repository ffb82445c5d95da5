package fulcrum.program;

import java.util.List;

/**
 * A decision that is left open to the solver.
 *
 * @param who the character who takes it
 * @param actions every action as a strategy would write it, in the order that breaks the solver's ties
 * @param lines the lines of the character's written strategy for this decision, the default last
 */
public record Choice(String who, String decision, List<String> actions, List<String> lines) {}
