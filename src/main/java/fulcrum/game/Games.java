package fulcrum.game;

import com.google.common.base.Suppliers;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;

/** The games on the class path. */
public final class Games {
    /** After a rules file's name, it names the scenario that plays that alone. */
    static final String ALONE = " (alone)";

    private static final String SUFFIX = ".yaml";
    private static final String FOLDER = "/fulcrum/games/";

    /** What the name of a shipped rules file starts with, so that no file of a user's can have it. */
    private static final String SHIPPED = "fulcrum:";

    private static final List<String> SHIPPED_NAMES =
            Source.resource(Games.class, FOLDER + "index.txt").text().lines().toList();

    /** A rules file is read only when its game is asked for. */
    private static final SortedMap<String, Supplier<Game>> INSTALLED = new TreeMap<>();

    static {
        SHIPPED_NAMES.forEach(name -> INSTALLED.put(name, Suppliers.memoize(() -> read(shipped(name)))));
        ServiceLoader.load(Game.class).forEach(game -> INSTALLED.put(game.name(), () -> game));
    }

    private Games() {}

    public static List<Game> all() {
        return INSTALLED.values().stream().map(Supplier::get).toList();
    }

    public static List<String> names() {
        return List.copyOf(INSTALLED.keySet());
    }

    /** The rules file of a game that ships with Fulcrum. */
    public static Source shipped(String game) {
        String file = nameAmong(SHIPPED_NAMES, game) + GameReader.SUFFIX;
        return Source.resource(Games.class, FOLDER + file).named(SHIPPED + file);
    }

    /** Whether a source of this name is the rules of a game that ships with Fulcrum. */
    public static boolean isShipped(String source) {
        return source.startsWith(SHIPPED);
    }

    /** The name of the game, if these are the rules of one that ships with Fulcrum. */
    public static Optional<String> shippedName(Source rules) {
        return SHIPPED_NAMES.stream()
                .filter(name -> rules.name().equals(SHIPPED + name + GameReader.SUFFIX))
                .findFirst();
    }

    /** Whether it comes with a scenario to start from. */
    public static boolean hasTemplate(Game game) {
        return game.sources().isEmpty()
                ? game.getClass().getResource("template.yaml") != null
                : shippedName(game.sources().get(0)).isPresent();
    }

    static Map<String, Supplier<Game>> installed() {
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
    static Source alone(Game game) {
        Source rules = game.sources().get(0);
        String file = rules.name()
                .substring(Math.max(rules.name().lastIndexOf('/'), rules.name().lastIndexOf(File.separatorChar)) + 1);
        // A shipped game may need more of a character than its defaults, so a house rule starts from its template.
        String text = game.sources().stream()
                .flatMap(source -> shippedName(source).stream())
                .findFirst()
                .map(name -> Source.resource(Games.class, FOLDER + name + SUFFIX)
                        .text()
                        .replaceFirst("(?m)^game:.*$", Matcher.quoteReplacement(gameLine(file))))
                .orElseGet(() -> twoWithDefaults(file));
        return rules.edited(text).named(rules.name() + ALONE);
    }

    private static String gameLine(String path) {
        return "game: " + new Node.Text(path, Location.of(path)).yaml();
    }

    /** The text of a scenario for the rules file at this path. */
    public static String twoWithDefaults(String path) {
        return gameLine(path) + "\ncharacters:\n  first: {}\n  second: {}\nconflicts:\n  - sides: [first, second]\n";
    }

    /** The scenario that a new user starts from. */
    public static Source template(Game game) {
        return game.sources().isEmpty()
                ? Source.resource(game.getClass(), "template.yaml")
                : shippedName(game.sources().get(0))
                        .map(name -> Source.resource(Games.class, FOLDER + name + SUFFIX))
                        .orElseGet(() -> alone(game));
    }

    /** The scenarios that ship with a game, by the stems of their files' names. */
    public static SortedMap<String, Source> examples(Game game) {
        String folder = game.name() + "/";
        SortedMap<String, Source> examples = new TreeMap<>();
        exampleFiles(game.getClass()).forEach((name, file) -> {
            if (name.startsWith(folder) && name.endsWith(SUFFIX)) {
                examples.put(name.substring(folder.length(), name.length() - SUFFIX.length()), file.get());
            }
        });
        return examples;
    }

    /** The example games that are rules files, by name. Each has its rules and its scenarios, by their files' names. */
    public static SortedMap<String, SortedMap<String, Source>> exampleGames() {
        SortedMap<String, SortedMap<String, Source>> games = exampleFolders();
        games.entrySet().removeIf(folder -> !folder.getValue().containsKey(folder.getKey() + GameReader.SUFFIX));
        return games;
    }

    /** Every folder of examples, by name. Each has its files, by theirs. */
    public static SortedMap<String, SortedMap<String, Source>> exampleFolders() {
        SortedMap<String, SortedMap<String, Source>> folders = new TreeMap<>();
        exampleFiles(Games.class).forEach((path, file) -> {
            String[] parts = path.split("/", 2);
            if (parts.length > 1) {
                folders.computeIfAbsent(parts[0], unused -> new TreeMap<>()).put(parts[1], file.get());
            }
        });
        return folders;
    }

    /** By their paths within {@code scenarios/}. */
    private static SortedMap<String, Supplier<Source>> exampleFiles(Class<?> owner) {
        String root = "scenarios/";
        SortedMap<String, Supplier<Source>> files = new TreeMap<>();
        try {
            for (ClassPath.ResourceInfo resource :
                    ClassPath.from(owner.getClassLoader()).getResources()) {
                String name = resource.getResourceName();
                if (name.startsWith(root)) {
                    files.put(name.substring(root.length()), () -> Source.resource(owner, "/" + name));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return files;
    }

    static Game among(Map<String, Supplier<Game>> games, String name) {
        return Objects.requireNonNull(games.get(nameAmong(games.keySet(), name)))
                .get();
    }

    private static String nameAmong(Collection<String> games, String name) {
        String key = Words.key(name).replace("-", "");
        return games.stream()
                .filter(game -> Words.key(game).replace("-", "").equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown("game", name, games)
                        + " For a game of your own, name its file, as in `" + name + GameReader.SUFFIX + "`."));
    }
}
