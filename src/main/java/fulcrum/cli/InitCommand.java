package fulcrum.cli;

import fulcrum.analysis.manual.Schema;
import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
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

    @Option(
            names = "--example",
            arity = "0..1",
            paramLabel = "NAME",
            description = "Start from a shipped scenario, such as duel. Leave the name out to see the choices.")
    @Nullable
    String example;

    @Override
    public Integer call() {
        Console console = Fulcrum.console(spec);
        Game chosen = game.find();
        String text = (example == null ? Games.template(chosen) : example(chosen, example)).text();
        if (file == null) {
            console.print(text);
            return Status.SUCCESS;
        }
        Path schema = file.resolveSibling(chosen.name() + ".schema.json");
        create(file, "# yaml-language-server: $schema=" + schema.getFileName() + "\n" + text);
        console.say("Wrote " + file + ".");
        if (!Files.exists(schema)) {
            create(schema, Schema.of(chosen));
            console.say("Wrote " + schema + ", with which an editor can complete and check it.");
        }
        console.say("Next: " + ShellLine.of(List.of("run", file.toString())));
        return Status.SUCCESS;
    }

    private static void create(Path path, String text) {
        try {
            Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw new Refusal("Cannot write " + path + ": " + FileTrouble.of(failure) + ".");
        }
    }

    private static Source example(Game game, String wanted) {
        Map<String, Source> examples = Games.examples(game);
        if (wanted.isEmpty()) {
            throw new Refusal("Name an example: " + Words.listed(examples.keySet()) + ".");
        }
        Source example = examples.get(Words.key(wanted));
        if (example == null) {
            throw new Refusal("--example: " + Words.unknown("example", wanted, examples.keySet()));
        }
        return example;
    }
}
