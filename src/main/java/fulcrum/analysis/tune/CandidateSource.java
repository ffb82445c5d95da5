package fulcrum.analysis.tune;

import fulcrum.analysis.variant.Grid;
import java.util.Collection;
import java.util.List;

/** Proposes the candidates of a race, a wave at a time. */
interface CandidateSource {
    /** The next candidates, given how those so far have fared; none when there is no more to try. */
    List<Grid.Point> next(Collection<Candidate> field);
}
