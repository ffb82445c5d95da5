package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The games on the class path. */
public final class Games {
    private static final List<Game> INSTALLED = ServiceLoader.load(Game.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(Game::name))
            .toList();

    private Games() {}

    public static List<Game> all() {
        return INSTALLED;
    }

    public static Game named(String name) {
        return among(INSTALLED, name);
    }

    /** The scenario that a new user starts from. */
    public static Source template(Game game) {
        return Source.resource(game.getClass(), "template.yaml");
    }

    static Game among(List<Game> games, String name) {
        String key = Words.key(name).replace("-", "");
        return games.stream()
                .filter(game -> Words.key(game.name()).replace("-", "").equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown(
                        "game", name, games.stream().map(Game::name).toList())));
    }
}
