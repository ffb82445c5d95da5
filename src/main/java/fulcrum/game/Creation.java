package fulcrum.game;

import java.util.List;
import java.util.Map;

/**
 * The ways to make a new character. Paths start at the character: "attributes.physical".
 *
 * @param kit what every new character has besides: a value for each path
 * @param choices paths for which each build takes whichever of these values serves it best
 */
public record Creation(List<Stat> stats, Allowed allowed, Map<String, String> kit, Map<String, List<String>> choices) {
    public static final int MOST_BUILDS = 20_000;

    /** Exactly this many points are shared among the stats, each getting from min to max. */
    public Creation(
            List<Stat> stats,
            int points,
            int min,
            int max,
            Map<String, String> kit,
            Map<String, List<String>> choices) {
        this(stats, new Points(points, min, max), kit, choices);
    }

    /**
     * @param tests how many of the character's conflicts in a session can call on it, on average
     * @param grows whether the character raises it in play, so that where it starts matters less than it would
     * @param shared whether a point in it is a point less in another, so that the two should be worth about the same
     * @param values all that it can be, from the lowest; empty if it can always be one more
     */
    public record Stat(String name, String path, double tests, boolean grows, boolean shared, List<Integer> values) {
        public Stat(String name, String path, double tests, boolean grows) {
            this(name, path, tests, grows, true, List.of());
        }

        /** The next value up, or from the highest, the next down. */
        public int beside(int value) {
            return values.isEmpty()
                    ? value + 1
                    : values.stream().filter(other -> other > value).findFirst().orElse(values.get(values.size() - 2));
        }
    }

    /** Which builds are legal. */
    public sealed interface Allowed {}

    public record Points(int points, int min, int max) implements Allowed {}

    public record Listed(List<Legal> builds) implements Allowed {}

    /** More than can be tried. */
    public record TooMany() implements Allowed {}

    /** @param stats in the order of {@link Creation#stats} */
    public record Legal(List<Integer> stats, Map<String, String> choices) {}
}
