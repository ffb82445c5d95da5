package fulcrum.web.edit;

import static java.util.stream.Collectors.joining;

import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.rules.check.Rulebook;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Source;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What there is to open.
 *
 * @param chosen the file that was named on the command line
 * @param starter what New game opens
 */
public record Library(
        @Nullable String chosen,
        String folder,
        List<String> files,
        List<String> recent,
        List<Shelf> shipped,
        Shelf starter) {
    private static final String STARTER = "my-game";

    /** What the gallery says of each folder of examples that is not one game. */
    private static final Map<String, Topic> TOPICS = Map.of(
            "house-rules",
            new Topic("House rules", "A few lines each, which change one rule of a shipped game."),
            "rosters",
            new Topic("Rosters", "Monsters and weapons from spreadsheets, to rate under Matrix and Price."),
            "second-edition",
            new Topic("Second editions", "The shipped games, each with a cure for its worst flaw."));

    private record Topic(String title, String about) {}

    /**
     * One game's scenarios, or one topic's.
     *
     * @param about the comment that opens its rules
     */
    public record Shelf(String game, String about, List<Example> examples) {}

    /**
     * A scenario in the jar, as an {@link Original}, with the files that it needs.
     *
     * @param rules saved with it; none for a game that is known by its name
     * @param sheets copied to the folder when it is opened
     */
    public record Example(String name, String text, String game, List<Original> rules, List<Original> sheets) {}

    public static Library of(Folder folder, List<Shelf> shipped) {
        Source starter = Source.resource(Library.class, "/fulcrum/cli/" + STARTER + ".yaml");
        return new Library(
                folder.chosen().orElse(null),
                folder.place(),
                folder.names(),
                folder.recent(),
                shipped,
                shelf(STARTER, List.of(starter)));
    }

    /** The scenarios in the jar: by game, and then by topic. */
    public static List<Shelf> shelves() {
        return Stream.concat(
                        Games.all().stream().map(Library::shelf),
                        Games.exampleFolders().entrySet().stream()
                                .filter(folder -> !Games.names().contains(folder.getKey()))
                                .sorted(Comparator.comparing(folder -> TOPICS.containsKey(folder.getKey())))
                                .map(folder ->
                                        shelf(folder.getKey(), folder.getValue().values())))
                .toList();
    }

    private static Shelf shelf(Game game) {
        return new Shelf(
                game.title(),
                about(game.sources()),
                Games.examples(game).values().stream()
                        .map(example -> new Example(name(example), example.text(), game.name(), List.of(), List.of()))
                        .toList());
    }

    private static Shelf shelf(String folder, Collection<Source> files) {
        List<Source> scenarios =
                files.stream().filter(file -> file.name().endsWith(".yaml")).toList();
        Topic topic = Optional.ofNullable(TOPICS.get(folder)).orElseGet(() -> {
            Rulebook book = NamedRules.of(scenarios.get(0)).orElseThrow();
            return new Topic(book.title(), about(book.sources()));
        });
        return new Shelf(
                topic.title(),
                topic.about(),
                scenarios.stream().map(file -> example(file, folder, files)).toList());
    }

    /** What it includes is written in, since the user's folder has no such file. */
    private static Example example(Source file, String folder, Collection<Source> others) {
        Draft draft = Draft.of(file, new Mistakes());
        String text = draft.sources().size() > 1 ? draft.yaml() : file.text();
        return new Example(
                name(file),
                text,
                folder,
                NamedRules.of(file).stream()
                        .flatMap(book -> book.sources().stream())
                        .filter(rules -> !Games.isShipped(rules.name()))
                        .map(rules -> original(rules, folder))
                        .toList(),
                others.stream()
                        .filter(other -> Source.isSheet(other.name()) && text.contains(name(other)))
                        .map(sheet -> original(sheet, folder))
                        .toList());
    }

    private static String name(Source file) {
        return file.name().substring(file.name().lastIndexOf('/') + 1);
    }

    private static Original original(Source file, String game) {
        return new Original(name(file), file.text(), game);
    }

    private static String about(List<Source> rules) {
        return rules.stream()
                .limit(1)
                .flatMap(file -> file.text().lines())
                .takeWhile(line -> line.startsWith("#"))
                .map(line -> line.substring(1).strip())
                .collect(joining(" "));
    }
}
