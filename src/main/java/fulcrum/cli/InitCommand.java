package fulcrum.cli;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Starts a scenario file.")
@SuppressWarnings("NullAway.Init")
final class InitCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Mixin
    GameOption game = new GameOption();

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "A new file to write. Without it, the scenario is printed.")
    @Nullable
    Path file;

    @Option(names = "--example", paramLabel = "NAME", description = "Start from a shipped scenario, such as duel.")
    @Nullable
    String example;

    @Override
    public Integer call() {
        Console console = Fulcrum.console(spec);
        String text = (example == null ? Games.template(game.find()) : example(game.find(), example)).text();
        if (file == null) {
            console.print(text);
            return Status.SUCCESS;
        }
        try {
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw new Refusal("Cannot write " + file + ": " + FileTrouble.of(failure) + ".");
        }
        console.say("Wrote " + file + ". Next: fulcrum run " + file);
        return Status.SUCCESS;
    }

    private static Source example(Game game, String wanted) {
        Map<String, Source> examples = Games.examples(game);
        Source example = examples.get(Words.key(wanted));
        if (example == null) {
            throw new Refusal("--example: " + Words.unknown("example", wanted, examples.keySet()));
        }
        return example;
    }
}
