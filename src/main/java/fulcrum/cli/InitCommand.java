package fulcrum.cli;

import fulcrum.analysis.manual.Schema;
import fulcrum.game.Game;
import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Starts a scenario file, or with --rules a game of your own.")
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
            description = "Start from a shipped scenario, such as duel, or with --rules from a game, such as d20."
                    + " Leave the name out to see the choices.")
    @Nullable
    String example;

    @Option(
            names = "--rules",
            description = "Write a small game to start from, and a scenario: GAME.rules and GAME.yaml, or my-game's.")
    boolean rules;

    @Override
    public Integer call() {
        Console console = Fulcrum.console(spec);
        if (rules) {
            return startGame(console);
        }
        Game chosen = game.find();
        String text = example != null
                ? among(Games.examples(chosen), example).text()
                : game.name != null && GameReader.reads(game.name)
                        ? Games.twoWithDefaults(pathTo(chosen))
                        : Games.template(chosen).text();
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

    private int startGame(Console console) {
        if (file != null) {
            throw new Refusal("--rules takes just a name, as in `init --rules skirmish`.");
        }
        if (example != null) {
            return copyGame(console, among(Games.exampleGames(), example));
        }
        String stem = Objects.requireNonNullElse(game.name, StarterGame.NAME).replaceFirst("(?i)\\.(rules|ya?ml)$", "");
        Path rulesFile = Path.of(stem + GameReader.SUFFIX);
        Path scenario = Path.of(stem + ".yaml");
        for (Path path : List.of(rulesFile, scenario)) {
            if (Files.exists(path)) {
                throw new Refusal(path + " is already there. Choose another name, as in `init --rules skirmish`.");
            }
        }
        create(rulesFile, StarterGame.rules());
        create(scenario, StarterGame.scenario(String.valueOf(rulesFile.getFileName())));
        console.say("Wrote " + rulesFile + ", the game, and " + scenario + ", a scenario of it.");
        console.say("Next: " + ShellLine.of(List.of("run", scenario.toString())));
        return Status.SUCCESS;
    }

    /** Into a new folder, since its files name each other. */
    private int copyGame(Console console, Map<String, Source> files) {
        Path folder = Path.of(Objects.requireNonNullElse(game.name, Words.key(Objects.requireNonNull(example))));
        try {
            Files.createDirectory(folder);
        } catch (IOException failure) {
            throw new Refusal("Cannot make the folder " + folder + ": " + FileTrouble.of(failure) + ".");
        }
        files.forEach((name, source) -> create(folder.resolve(name), source.text()));
        console.say("Wrote " + Words.listed(files.keySet()) + " in the folder " + folder + ".");
        String scenario = files.keySet().stream()
                .filter(name -> !GameReader.reads(name))
                .findFirst()
                .orElseThrow();
        console.say(
                "Next: " + ShellLine.of(List.of("run", folder.resolve(scenario).toString())));
        return Status.SUCCESS;
    }

    /** From the new scenario's folder. */
    private String pathTo(Game chosen) {
        Path folder = (file == null ? Path.of("") : file.resolveSibling(""))
                .toAbsolutePath()
                .normalize();
        return folder.relativize(
                        Path.of(chosen.sources().get(0).name()).toAbsolutePath().normalize())
                .toString()
                .replace(File.separatorChar, '/');
    }

    private static void create(Path path, String text) {
        try {
            Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw new Refusal("Cannot write " + path + ": " + FileTrouble.of(failure) + ".");
        }
    }

    private static <T> T among(Map<String, T> examples, String wanted) {
        if (wanted.isEmpty()) {
            throw new Refusal("Name an example: " + Words.listed(examples.keySet()) + ".");
        }
        T example = examples.get(Words.key(wanted));
        if (example == null) {
            throw new Refusal("--example: " + Words.unknown("example", wanted, examples.keySet()));
        }
        return example;
    }
}
