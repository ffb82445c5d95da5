package fulcrum.cli;

import fulcrum.game.GameReader;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;

/** The small game that {@code init --rules} writes. */
final class StarterGame {
    static final String NAME = "my-game";

    private StarterGame() {}

    static String rules() {
        return Source.resource(StarterGame.class, NAME + GameReader.SUFFIX).text();
    }

    /** For a rules file of this name, in the same folder. */
    static String scenario(String rulesFile) {
        return Source.resource(StarterGame.class, NAME + ".yaml")
                .text()
                .replace(NAME + GameReader.SUFFIX, new Node.Text(rulesFile, Location.of(rulesFile)).yaml());
    }
}
