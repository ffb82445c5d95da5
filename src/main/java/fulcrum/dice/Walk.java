package fulcrum.dice;

import java.util.Comparator;
import java.util.List;

/** A walk along the faces of one kind of die, from the top or from the bottom. */
final class Walk {
    private final int kind;
    private final Distribution die;
    private final int direction;
    private final int[] faces;
    /** For each face, the chance of those still to come after it. */
    private final double[] beyond;

    private int at;

    Walk(int kind, Distribution die, boolean fromTop) {
        this.kind = kind;
        this.die = die;
        direction = fromTop ? -1 : 1;
        faces = die.outcomes()
                .map(face -> face * direction)
                .sorted()
                .map(face -> face * direction)
                .toArray();
        beyond = new double[faces.length];
        for (int i = faces.length - 2; i >= 0; i--) {
            beyond[i] = beyond[i + 1] + die.chance(faces[i + 1]);
        }
    }

    /** Of several walks in the same direction, the one whose face comes first. */
    static Walk next(List<Walk> walks) {
        return walks.stream()
                .filter(walk -> walk.facesLeft() > 0)
                .min(Comparator.comparingInt(walk -> walk.face() * walk.direction))
                .orElseThrow();
    }

    int kind() {
        return kind;
    }

    int face() {
        return faces[at];
    }

    double chance() {
        return die.chance(face());
    }

    double beyond() {
        return beyond[at];
    }

    int facesLeft() {
        return faces.length - at;
    }

    void advance() {
        at++;
    }
}
