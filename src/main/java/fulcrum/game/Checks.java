package fulcrum.game;

import fulcrum.scenario.Limits;
import fulcrum.scenario.Mistakes;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Line;
import fulcrum.strategy.Strategy;
import fulcrum.strategy.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a scenario of any game must satisfy, beyond each value being of its kind. */
final class Checks {
    private Checks() {}

    static void run(Scenario scenario, Mistakes mistakes) {
        scenario.constants().check(mistakes);
        List<Strategy> strategies = new ArrayList<>(scenario.strategies().written(mistakes));
        scenario.characters().forEach(actor -> strategies.add(actor.strategy()));
        Set<Formula> checked = new HashSet<>();
        for (Decision decision : scenario.game().decisions()) {
            Vocabulary words = new DecisionWords(decision, scenario.constants());
            for (Strategy strategy : strategies) {
                for (Line line : strategy.lines(decision)) {
                    line.condition().filter(checked::add).ifPresent(condition -> condition.check(words, mistakes));
                }
            }
        }
        if (scenario.conflictsPlanned() > Limits.CONFLICTS_PLAYED) {
            mistakes.add(
                    scenario.values().at(Format.SESSIONS),
                    "`sessions` and `repeat` make " + scenario.conflictsPlanned()
                            + " conflicts in one trial; the limit is " + Limits.CONFLICTS_PLAYED + ".");
        }
        scenario.game().check(scenario, mistakes);
    }
}
