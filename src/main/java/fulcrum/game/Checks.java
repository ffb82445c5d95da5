package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Draft;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Line;
import fulcrum.strategy.Strategy;
import fulcrum.strategy.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What a scenario of any game must satisfy, beyond each value being of its kind. */
final class Checks {
    private Checks() {}

    static Game game(Draft draft, Source source, Map<String, Supplier<Game>> games) {
        Node named = draft.root()
                .find("game")
                .orElseThrow(() -> new InvalidScenario(
                        new Location(source.name(), 1, 1),
                        "a scenario must say which game it is. Add `game:` and your rules file, or one of "
                                + Words.listed(games.keySet()) + "."));
        if (GameReader.reads(named.shown())) {
            return Games.read(rulesFile(named, draft));
        }
        try {
            return Games.among(games, named.shown());
        } catch (Refusal unknown) {
            throw new InvalidScenario(named.at(), String.valueOf(unknown.getMessage()));
        }
    }

    /** The path starts from the folder of the file that names it, which may be an included one. */
    private static Source rulesFile(Node named, Draft draft) {
        try {
            return draft.sourceOf(named.at()).beside(named.shown());
        } catch (Refusal unreadable) {
            throw new InvalidScenario(named.at(), "cannot read the rules: " + unreadable.getMessage());
        }
    }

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
                    scenario.at(Format.SESSIONS),
                    "`sessions` and `repeat` make " + scenario.conflictsPlanned()
                            + " conflicts in one trial; the limit is " + Limits.CONFLICTS_PLAYED + ".");
        }
        scenario.game().check(scenario, mistakes);
    }
}
