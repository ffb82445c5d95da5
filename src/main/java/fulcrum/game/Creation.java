package fulcrum.game;

import java.util.List;
import java.util.Map;

/**
 * The ways to make a new character. Paths start at the character: "attributes.physical".
 *
 * @param stats among which exactly this many points are shared, each getting from min to max
 * @param kit what every new character has besides: a value for each path
 * @param choices paths for which each build takes whichever of these values serves it best
 */
public record Creation(
        List<Stat> stats, int points, int min, int max, Map<String, String> kit, Map<String, List<String>> choices) {
    /**
     * @param tests how many of the character's conflicts in a session can call on it, on average
     * @param grows whether the character raises it in play, so that where it starts matters less than it would
     */
    public record Stat(String name, String path, double tests, boolean grows) {}
}
