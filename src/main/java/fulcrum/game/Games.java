package fulcrum.game;

import com.google.common.reflect.ClassPath;
import fulcrum.input.Refusal;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/** The games on the class path. */
public final class Games {
    /** After a rules file's name, it names the scenario that plays that alone. */
    static final String ALONE = " (alone)";

    private static final String SUFFIX = ".yaml";
    private static final List<Game> INSTALLED = ServiceLoader.load(Game.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(Game::name))
            .toList();

    private Games() {}

    public static List<Game> all() {
        return INSTALLED;
    }

    /** An installed game by its name, or the game of a rules file by its path. */
    public static Game named(String name) {
        return GameReader.reads(name) ? read(Source.file(Path.of(name))) : among(INSTALLED, name);
    }

    /** The game of a rules file. */
    public static Game read(Source rules) {
        return ServiceLoader.load(GameReader.class).findFirst().orElseThrow().read(rules);
    }

    /** What is played when a command is given the rules file itself. */
    static Source alone(Source rules) {
        String file = rules.name()
                .substring(Math.max(rules.name().lastIndexOf('/'), rules.name().lastIndexOf(File.separatorChar)) + 1);
        return rules.edited(twoWithDefaults(file)).named(rules.name() + ALONE);
    }

    /** The text of a scenario for the rules file at this path. */
    public static String twoWithDefaults(String path) {
        return "game: " + new Node.Text(path, Location.of(path)).yaml()
                + "\ncharacters:\n  first: {}\n  second: {}\nconflicts:\n  - sides: [first, second]\n";
    }

    /** The scenario that a new user starts from. */
    public static Source template(Game game) {
        return game.sources().isEmpty()
                ? Source.resource(game.getClass(), "template.yaml")
                : alone(game.sources().get(0));
    }

    /** The scenarios that ship with a game, by the stems of their files' names. */
    public static SortedMap<String, Source> examples(Game game) {
        String folder = "scenarios/" + game.name() + "/";
        SortedMap<String, Source> examples = new TreeMap<>();
        try {
            for (ClassPath.ResourceInfo resource :
                    ClassPath.from(game.getClass().getClassLoader()).getResources()) {
                String name = resource.getResourceName();
                if (name.startsWith(folder) && name.endsWith(SUFFIX)) {
                    examples.put(
                            name.substring(folder.length(), name.length() - SUFFIX.length()),
                            Source.resource(game.getClass(), "/" + name));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return examples;
    }

    static Game among(List<Game> games, String name) {
        String key = Words.key(name).replace("-", "");
        return games.stream()
                .filter(game -> Words.key(game.name()).replace("-", "").equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown(
                                "game", name, games.stream().map(Game::name).toList())
                        + " For a game of your own, name its file, as in `" + name + GameReader.SUFFIX + "`."));
    }
}
