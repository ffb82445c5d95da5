package fulcrum.analysis.search;

import com.google.common.collect.Iterables;
import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Actor;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.List;

/**
 * What a search is after.
 *
 * @param side 0 for the side that wants the objective high, and 1 for the one that wants it low
 * @param others what the other side plays
 */
public record SearchGoal(PlanMatches matches, int side, PlanMix others) {
    /** A scenario whose other characters keep their strategies. In it nobody is left to the solver. */
    public record Opponent(Scenario scenario, double share) {}

    /** Against one opponent, for a side that wants the objective high (a wish of 1) or low (-1). */
    public SearchGoal(List<Actor> side, List<Opponent> opponents, Play play, Measured objective, int wish) {
        this(
                new PlanMatches(
                        new PlannedScenario(
                                Iterables.getOnlyElement(opponents).scenario(),
                                wish > 0 ? side : List.of(),
                                wish > 0 ? List.of() : side),
                        play,
                        objective),
                wish > 0 ? 0 : 1,
                PlanMix.NOBODY);
    }

    /** As much of the objective as can be had against the scenario's own strategies. */
    public static SearchGoal of(Scenario scenario, List<Actor> side, Measured objective) {
        return new SearchGoal(side, List.of(new Opponent(scenario, 1)), Play.AS_WRITTEN, objective, 1);
    }

    /** The objective with the side's sign, so that more is better. */
    public Estimate measure(PlanMix own, long trials, Effort effort) {
        return signed(matches.value(side, own, others, trials, effort));
    }

    /** Likewise for each of these. */
    List<Outcome<Estimate>> measure(List<Plan> plans, long trials, Effort effort) {
        return matches.against(side, plans, others, trials, effort).stream()
                .map(outcome -> outcome.map(this::signed))
                .toList();
    }

    Survey survey(Plan plan, long seed) {
        return matches.survey(side, plan, others, seed);
    }

    private Estimate signed(Estimate objective) {
        return side == 0 ? objective : Estimate.exactly(0).minus(objective);
    }
}
