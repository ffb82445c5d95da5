package fulcrum.dice;

import java.util.List;

/**
 * Faces that earn another roll.
 *
 * @param joins whether that roll is added to the die that exploded, rather than being a die of its own
 * @param once whether that roll cannot explode in its turn
 */
record Explosion(Faces faces, boolean joins, boolean once) {
    static final Explosion NONE = new Explosion(Faces.NONE, false, false);

    boolean addsDice() {
        return faces.named() && !joins;
    }

    List<String> clauses() {
        if (!faces.named()) {
            return List.of();
        }
        return List.of("each that shows " + faces.words()
                + (joins ? " rolling again and adding to itself" : " adding another die")
                + (once ? " (once only)" : " (without limit)"));
    }
}
