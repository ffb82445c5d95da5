package fulcrum.cli;

import fulcrum.game.Game;
import fulcrum.game.GameReader;
import fulcrum.game.Games;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the quick commands once, so that the launcher can archive the classes they load and start them sooner. */
public final class TrainingRun {
    private static final String SOLVABLE = """
            game "Training"
            character:
                points = 0
            conflict:
                for player in everyone:
                    while player.points < 9:
                        player.points += roll d6 if step(player) == "run" else 3
                    if player.points > 10: lose player
            decision step(me):
                option walk
                option run
            """;

    private TrainingRun() {}

    public static void main(String[] unused) throws IOException {
        Console silent = Console.plain(Writer.nullWriter(), Writer.nullWriter());
        Path file = Files.createTempFile("fulcrum-rehearsal", ".yaml");
        file.toFile().deleteOnExit();
        for (Game game : Games.all()) {
            Files.writeString(file, Games.template(game).text());
            Fulcrum.run(silent, "run", file.toString(), "--trials", "40k", "--seed", "1", "--threads", "2");
            Fulcrum.run(silent, "run", file.toString(), "--trials", "1k", "--format", "csv");
            Fulcrum.run(silent, "sweep", file.toString(), "--vary", "sessions=1..2", "--trials", "1k");
            Fulcrum.run(silent, "trace", file.toString(), "--format", "json");
        }
        Path rules = Files.createTempFile("fulcrum-rehearsal", GameReader.SUFFIX);
        rules.toFile().deleteOnExit();
        Files.writeString(rules, StarterGame.rules());
        Files.writeString(file, StarterGame.scenario(String.valueOf(rules.getFileName())));
        Fulcrum.run(silent, "run", file.toString(), "--trials", "40k");
        Fulcrum.run(silent, "check", file.toString());
        Fulcrum.run(silent, "trace", file.toString());
        Fulcrum.run(
                silent, "odds", "let dice = roll 3 of d6; \"six\" if max(dice) == 6 else count(d in dice where d > 3)");
        Files.writeString(rules, SOLVABLE);
        Files.writeString(file, "{game: " + rules.getFileName() + ", characters: {a: {}}, conflicts: [{sides: [a]}]}");
        Fulcrum.run(silent, "solve", file.toString(), "--exact", "--format", "csv");
        Fulcrum.run(silent, "run", file.toString(), "--exact");
        Fulcrum.run(silent, "odds", "4d6kh3");
        Fulcrum.run(silent, "odds", "6d8cs>=4", "--trials", "1M", "--format", "csv");
        Main.main(new String[] {"--help"});
    }
}
