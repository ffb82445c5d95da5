package fulcrum.web.edit;

import static java.util.stream.Collectors.joining;

import fulcrum.game.Game;
import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.rules.check.Rulebook;
import fulcrum.scenario.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /**
     * One game's scenarios.
     *
     * @param about the comment that opens its rules
     * @param rules the files that are saved with a scenario of it; none for a game that is known by its name
     */
    public record Shelf(String game, String about, List<Original> examples, List<Original> rules) {}

    public static Library of(Folder folder, List<Shelf> shipped) {
        Source starter = Source.resource(Library.class, "/fulcrum/cli/" + STARTER + ".yaml");
        return new Library(
                folder.chosen().orElse(null),
                folder.place(),
                folder.names(),
                folder.recent(),
                shipped,
                shelves(STARTER, List.of(starter)).get(0));
    }

    /** The scenarios in the jar, by game. */
    public static List<Shelf> shelves() {
        return Stream.concat(
                        Games.all().stream().map(Library::shelf),
                        Games.exampleGames().entrySet().stream()
                                .flatMap(
                                        game -> shelves(
                                                game.getKey(),
                                                List.copyOf(game.getValue().values()))
                                                .stream()))
                .toList();
    }

    private static Shelf shelf(Game game) {
        return new Shelf(
                game.title(),
                about(game.sources()),
                Games.examples(game).values().stream()
                        .map(example -> original(example, game.name()))
                        .toList(),
                List.of());
    }

    /** A folder of examples has a shelf for each rules file that its scenarios name. */
    private static List<Shelf> shelves(String folder, List<Source> files) {
        Map<String, Shelf> byTitle = new LinkedHashMap<>();
        for (Source file : files) {
            if (!GameReader.reads(file.name())) {
                NamedRules.of(file)
                        .ifPresent(book -> byTitle.computeIfAbsent(book.title(), unused -> empty(book, folder))
                                .examples()
                                .add(original(file, folder)));
            }
        }
        return List.copyOf(byTitle.values());
    }

    private static Shelf empty(Rulebook book, String folder) {
        return new Shelf(
                book.title(),
                about(book.sources()),
                new ArrayList<>(),
                book.sources().stream()
                        .filter(rules -> !Games.isShipped(rules.name()))
                        .map(rules -> original(rules, folder))
                        .toList());
    }

    private static Original original(Source file, String game) {
        return new Original(file.name().substring(file.name().lastIndexOf('/') + 1), file.text(), game);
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
