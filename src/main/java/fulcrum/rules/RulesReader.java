package fulcrum.rules;

import fulcrum.game.Game;
import fulcrum.game.GameReader;
import fulcrum.rules.form.Forms;
import fulcrum.scenario.Source;

/** Gives scenarios the game of a rules file. */
public final class RulesReader implements GameReader {
    @Override
    public Game read(Source source) {
        return new RulesGame(Forms.of(source));
    }
}
