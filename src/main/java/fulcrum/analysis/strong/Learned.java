package fulcrum.analysis.strong;

import fulcrum.analysis.Effort;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.PlanMix;
import fulcrum.analysis.search.PlannedScenario;
import fulcrum.analysis.search.SearchGoal;
import fulcrum.analysis.search.StrategySearch;
import fulcrum.game.Compiled;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.List;

/**
 * What the sides have learned.
 *
 * @param sides ours, and then theirs, which may be nobody
 * @param value the objective when each side plays its mix
 * @param tried how many strategies were played on the way
 */
public record Learned(PlannedScenario planned, List<Side> sides, Estimate value, int tried) {
    /**
     * @param mix of all that the side has found, the mix that does best against its worst opponent
     * @param safest likewise, the one plan
     * @param found those, and its latest
     * @param chooses whether it ever has a decision to get right
     */
    public record Side(PlanMix mix, Plan safest, List<Plan> found, boolean chooses) {}

    public List<PlanMix> mixes() {
        return sides.stream().map(Side::mix).toList();
    }

    /** Each side's safest plan, as a mix of one. */
    public List<PlanMix> unmixed() {
        return sides.stream().map(side -> PlanMix.of(side.safest())).toList();
    }

    /** The mixes, where the game can draw from them; one written in Java cannot. */
    public List<PlanMix> playable() {
        return planned.canShare() ? mixes() : unmixed();
    }

    /** With each side playing what is {@link #playable}. */
    public Compiled compile(Scenario scenario, Play play) {
        return in(scenario).compile(playable(), play);
    }

    /** The scenario with each side playing its safest plan. */
    public Scenario playedIn(Scenario scenario) {
        return in(scenario).playing(sides.stream().map(Side::safest).toList());
    }

    /** With each side's safest plan fit to paste: without the lines that it can never take. */
    public Learned tidied(PlanMatches matches, Effort effort) {
        List<Side> tidied = new ArrayList<>();
        for (int number = 0; number < sides.size(); number++) {
            Side side = sides.get(number);
            SearchGoal goal = new SearchGoal(matches, number, unmixed().get(1 - number));
            Plan safest = side.chooses() ? StrategySearch.possible(goal, side.safest(), effort) : side.safest();
            tidied.add(new Side(side.mix(), safest, side.found(), side.chooses()));
        }
        return new Learned(planned, tidied, value, tried);
    }

    /** Every plan that either side mixes. */
    public List<Plan> mixedPlans() {
        return sides.stream()
                .flatMap(side -> side.mix().plans().stream())
                .filter(plan -> !PlanMix.NOBODY.plans().contains(plan))
                .distinct()
                .toList();
    }

    private PlannedScenario in(Scenario scenario) {
        return new PlannedScenario(scenario, planned.side(0), planned.side(1));
    }
}
