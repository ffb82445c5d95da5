package fulcrum.web.edit;

import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.input.Refusal;
import fulcrum.rules.check.Rulebook;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Source;
import java.util.Optional;

/** Finds a scenario's rules even while they, or the scenario, have mistakes. */
public final class NamedRules {
    private NamedRules() {}

    /** Empty if the scenario names no rules file that can be read. */
    public static Optional<Rulebook> of(Source scenario) {
        try {
            Draft draft = Draft.of(scenario, new Mistakes());
            return draft.root()
                    .find("game")
                    .map(named -> GameReader.reads(named.shown())
                            ? draft.sourceOf(named.at()).beside(named.shown())
                            : Games.shipped(named.shown()))
                    .map(rules -> new Rulebook(rules, new Mistakes()));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }
}
