package fulcrum.analysis.match;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.game.Camps;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.strategy.Action;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which actions some characters ever get the chance to take. */
public record Usage(Set<Option.Use> legal) {
    /** An action that is not legal once in so many trials makes no difference to any result. */
    private static final long TRIALS = 4096;

    public static Usage of(Scenario scenario, Camps camps, Effort effort) {
        Measurement measurement = Measurement.of(
                Restaging.scripted(scenario),
                Play.AS_WRITTEN.watching(Play.Watch.ACTIONS).measuringOnly(List.of(camps.score())),
                effort.withDepth(new Effort.Trials(TRIALS)));
        Set<Option.Use> legal = new HashSet<>();
        for (Decision decision : scenario.game().decisions()) {
            for (Action action : decision.actions()) {
                if (camps.ours().stream()
                        .map(actor -> Agent.actionObservation(actor.name(), decision, action))
                        .anyMatch(
                                observation -> measurement.observed(observation).total() > 0)) {
                    legal.add(new Option.Use(decision, action));
                }
            }
        }
        return new Usage(legal);
    }

    /** In the decision's own order. */
    public List<Action> legalAt(Decision decision) {
        return decision.actions().stream()
                .filter(action -> legal.contains(new Option.Use(decision, action)))
                .toList();
    }
}
