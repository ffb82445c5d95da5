package fulcrum.analysis.strong;

import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.search.Plan;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.List;

/**
 * What the sides have learned.
 *
 * @param sides ours, and then theirs if they adapt too
 * @param value the objective when each side mixes all that it has found as well as it can
 * @param tried how many strategies were played on the way
 */
public record Learned(List<Side> sides, Estimate value, int tried) {
    /**
     * @param plan of all that the side has found, the one that does best against its worst opponent
     * @param found that one, those that the side would mix, and its latest
     */
    public record Side(List<Actor> members, Plan plan, List<Plan> found) {}

    /** The scenario with each side playing its plan. */
    public Scenario playedIn(Scenario scenario) {
        Scenario played = scenario;
        for (Side side : sides) {
            played = side.plan().playbook().playedBy(played, side.members(), Playbook.freeName(played, "learned"));
        }
        return played;
    }

    /** Every plan that either side has found. */
    public List<Plan> plans() {
        return sides.stream().flatMap(side -> side.found().stream()).distinct().toList();
    }
}
