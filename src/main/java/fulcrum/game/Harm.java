package fulcrum.game;

import java.util.Map;

/**
 * The smallest lasting hurt that a character can carry into a conflict.
 *
 * @param words as a sentence names it: "one Wound"
 * @param values what it changes, by paths that start at the character
 * @param toRemoval how many such hurts remove the character
 */
public record Harm(String words, Map<String, String> values, int toRemoval) {}
