package fulcrum.game;

import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Name;
import java.util.List;

/**
 * One entry of a scenario's conflicts.
 *
 * @param label its name, or else its position from 1
 * @param sides the members of each side, the leader first
 * @param fresh who starts it as the file wrote them
 */
public record Conflict(String label, FormValues values, List<List<Actor>> sides, List<Actor> fresh) {
    public static final Field<Name> NAME = Field.of("name", Kind.NAME, "what paths and reports call it");
    public static final Field<Integer> REPEAT =
            Field.whole("repeat", 1, 1, Limits.CONFLICTS_PLAYED, "how many times in a row it is played");
    public static final Field<List<Name>> FRESH =
            Field.of("fresh", new ListOf<>(Kind.NAME), "characters who start it as the file wrote them");
    public static final Field<List<List<Name>>> SIDES = Field.of(
            "sides",
            new ListOf<>(new ListOf<>(Kind.NAME, 1, Limits.CHARACTERS), 1, Limits.SIDES),
            "each side: one character, or a list with the leader first");

    public <T> T get(Field<T> field) {
        return values.get(field);
    }

    public int repeat() {
        return get(REPEAT);
    }

    /** Everyone on any side, each once, in the order listed. */
    public List<Actor> members() {
        return sides.stream().flatMap(List::stream).distinct().toList();
    }

    /** How many of its sides list the character: nearly always 0 or 1. */
    public int appearances(Actor character) {
        int appearances = 0;
        for (List<Actor> side : sides) {
            appearances += side.contains(character) ? 1 : 0;
        }
        return appearances;
    }
}
