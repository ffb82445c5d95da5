package fulcrum.cli;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.input.Refusal;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The game that a command is about. */
final class GameOption {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "GAME",
            completionCandidates = Names.class,
            description = "The game. Leave it out to see the choices.")
    @Nullable
    String name;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Games.all().stream().map(Game::name).iterator();
        }
    }

    Game find() {
        if (name == null) {
            throw new Refusal("Name a game: " + String.join(", ", new Names()) + ".");
        }
        return Games.named(name);
    }
}
