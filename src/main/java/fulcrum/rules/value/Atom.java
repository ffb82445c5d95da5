package fulcrum.rules.value;

import fulcrum.dice.Roll;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that has no parts: a character, a word, a die. A program holds it as its id.
 *
 * @param key what its name is compared by
 * @param table the key of a row's table; otherwise empty
 */
public record Atom(int id, Sort sort, String key, String text, String table, Optional<Roll> roll)
        implements Comparable<Atom> {
    public static final Atom NONE = new Atom(0, Sort.NONE, "", "none", "", Optional.empty());

    public enum Sort {
        NONE("none"),
        CHARACTER("a character"),
        SIDE("a side"),
        ROW("a row of a table"),
        WORD("a word"),
        DICE("dice"),
        /** The settings, the scene or the shared fields. */
        SECTION("a section");

        private final String noun;

        Sort(String noun) {
            this.noun = noun;
        }
    }

    /** As a message names its kind: "a character". */
    public String noun() {
        return sort.noun;
    }

    /** A word stands for the row or the character of that name. */
    boolean isCalled(Atom other) {
        return id == other.id
                || (key.equals(other.key)
                        && (sort == Sort.WORD) != (other.sort == Sort.WORD)
                        && sort != Sort.NONE
                        && other.sort != Sort.NONE);
    }

    @Override
    public int compareTo(Atom other) {
        return Integer.compare(id, other.id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Atom atom && id == atom.id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
