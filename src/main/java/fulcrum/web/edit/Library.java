package fulcrum.web.edit;

import fulcrum.game.Games;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What there is to open.
 *
 * @param chosen the file that was named on the command line
 */
public record Library(@Nullable String chosen, List<String> files, List<Shelf> shipped) {
    public record Shelf(String game, List<Original> examples) {}

    public static Library of(Folder folder, List<Shelf> shipped) {
        return new Library(folder.chosen().orElse(null), folder.names(), shipped);
    }

    /** The scenarios in the jar, by game. */
    public static List<Shelf> shelves() {
        return Games.all().stream()
                .map(game -> new Shelf(
                        game.title(),
                        Games.examples(game).entrySet().stream()
                                .map(example -> new Original(
                                        example.getKey() + ".yaml",
                                        example.getValue().text(),
                                        game.name()))
                                .toList()))
                .toList();
    }
}
