package fulcrum.cli;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.input.Refusal;
import fulcrum.scenario.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The game that a command is about. */
final class GameOption {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "GAME",
            description = "The game. Leave it out to see the choices.")
    @Nullable
    String name;

    Game find() {
        if (name == null) {
            throw new Refusal("Name a game: "
                    + Words.listed(Games.all().stream().map(Game::name).toList()) + ".");
        }
        return Games.named(name);
    }
}
