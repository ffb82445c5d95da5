package fulcrum.rules.write;

import fulcrum.program.Ballot;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.Map;

/**
 * One character's part in a decision, which is left to the solver.
 *
 * @param firsts for each option, the position of its first action
 */
record OpenDecision(Flag decides, Ballot.Open ballot, Map<Integer, Integer> firsts) {
    /** Takes it by itself, and not in secret. */
    Value choose(Script script) {
        return script.choose(ballot.choice(), ballot.legal(), ballot.written(), ballot.line());
    }
}
