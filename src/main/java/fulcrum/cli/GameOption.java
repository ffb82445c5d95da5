package fulcrum.cli;

import fulcrum.game.Game;
import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.input.Refusal;
import java.nio.file.Path;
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
            description = "The game: its name, its rules file, or a scenario of it. Leave it out to see the choices.")
    @Nullable
    String name;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Games.names().iterator();
        }
    }

    Game find() {
        if (name == null) {
            throw new Refusal("Name a game: " + String.join(", ", new Names()) + ".");
        }
        // Only a file's name has a dot in it.
        return name.contains(".") && !GameReader.reads(name)
                ? new ScenarioOptions().read(Path.of(name)).game()
                : Games.named(name);
    }
}
