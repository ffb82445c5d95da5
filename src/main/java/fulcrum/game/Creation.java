package fulcrum.game;

import java.util.List;
import java.util.Map;

/**
 * The ways to make a new character. Paths start at the character: "attributes.physical".
 *
 * @param stats the paths among which exactly this many points are shared, each getting from min to max
 * @param kit what every new character has besides: a value for each path
 * @param choices paths for which each build takes whichever of these values serves it best
 */
public record Creation(
        List<String> stats, int points, int min, int max, Map<String, String> kit, Map<String, List<String>> choices) {}
