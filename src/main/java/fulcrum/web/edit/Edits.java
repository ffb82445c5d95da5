package fulcrum.web.edit;

import java.util.List;
import java.util.Objects;

/**
 * All that the page has done to a scenario. The server keeps none of it, so a request that is late or lost does no harm.
 *
 * @param typed the text, as it was when the user last typed in it
 * @param moves of the controls whose values are not in that text, the latest last
 * @param rules the rules files that are not as the folder has them
 */
public record Edits(Original original, String typed, List<Move> moves, List<EditedRules> rules) {
    public Edits {
        Objects.requireNonNull(original);
        Objects.requireNonNull(typed);
        moves = List.copyOf(moves);
        rules = List.copyOf(Objects.requireNonNullElse(rules, List.of()));
    }

    public Edits(Original original, String typed, List<Move> moves) {
        this(original, typed, moves, List.of());
    }
}
