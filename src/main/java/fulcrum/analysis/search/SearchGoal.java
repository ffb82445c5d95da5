package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.List;

/**
 * What a search is after.
 *
 * @param side who plays the strategy
 * @param opponents the scenarios that it is played in, the likeliest first; in none is anyone left to the solver
 * @param play what anyone is forbidden
 * @param wish 1 if the side wants the objective high, and -1 if low
 */
public record SearchGoal(List<Actor> side, List<Opponent> opponents, Play play, Measured objective, int wish) {
    /** @param share how often it is met */
    public record Opponent(Scenario scenario, double share) {}

    /** As much of the objective as can be had against the scenario's own strategies. */
    public static SearchGoal of(Scenario scenario, List<Actor> side, Measured objective) {
        return new SearchGoal(side, List.of(new Opponent(scenario, 1)), Play.AS_WRITTEN, objective, 1);
    }

    Scenario likeliest() {
        return opponents.get(0).scenario();
    }

    Scenario playing(Plan plan, Scenario scenario) {
        return plan.playbook().playedBy(scenario, side, Playbook.freeName(scenario, "searched"));
    }

    /** The objective with the side's sign, so that more is better. */
    public Estimate measure(Plan plan, long trials, Effort effort) {
        return play(plan, trials, effort).estimate();
    }

    /** @param slots the size of its largest program */
    record Played(Estimate estimate, int slots) {}

    Compiled compile(Scenario scenario) {
        return scenario.compile(play.measuringOnly(List.of(objective)));
    }

    Played play(Plan plan, long trials, Effort effort) {
        int slots = 0;
        double value = 0;
        double variance = 0;
        for (int i = 0; i < opponents.size(); i++) {
            Opponent opponent = opponents.get(i);
            Effort own =
                    Batch.stream(effort, i).withDepth(new Effort.Trials((long) Math.ceil(trials * opponent.share())));
            Compiled compiled = compile(playing(plan, opponent.scenario()));
            Estimate part = Measurement.of(compiled, own).estimate(objective);
            slots = Math.max(slots, compiled.program().slots());
            value += wish * opponent.share() * part.value();
            variance += Math.pow(opponent.share() * part.margin(), 2);
        }
        return new Played(new Estimate(value, value - Math.sqrt(variance), value + Math.sqrt(variance)), slots);
    }
}
