package fulcrum.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Which of the dice rolled are kept, and what each kept one is worth: its face, or else what it counts for. */
record Selection(List<Keep> keeps, Faces successes, Faces failures) {
    static final Selection ALL = new Selection(List.of(), Faces.NONE, Faces.NONE);

    record Keep(boolean drops, boolean highest, int number) {
        String words() {
            return (drops ? "dropping the " : "keeping the ")
                    + (highest ? "highest" : "lowest")
                    + (number == 1 ? "" : " " + number);
        }
    }

    /** With the dice in order, those that are kept lie together, between those left out below and above. */
    record Window(int below, int kept, int above) {}

    Window window(int dice) {
        int below = 0;
        int above = 0;
        for (Keep keep : keeps) {
            int left = dice - below - above;
            int named = Math.min(keep.number(), left);
            int leftOut = keep.drops() ? named : left - named;
            if (keep.drops() == keep.highest()) {
                above += leftOut;
            } else {
                below += leftOut;
            }
        }
        return new Window(below, dice - below - above, above);
    }

    /** Whether only so many dice are kept, however many are rolled. */
    boolean capsDice() {
        return keeps.stream().anyMatch(keep -> !keep.drops());
    }

    /** This selection, made among the dice that an earlier one kept. */
    Selection after(Selection earlier) {
        return new Selection(
                Stream.concat(earlier.keeps.stream(), keeps.stream()).toList(), successes, failures);
    }

    Selection keepingAll() {
        return new Selection(List.of(), successes, failures);
    }

    boolean counts() {
        return successes.named() || failures.named();
    }

    int score(int face) {
        return counts() ? (successes.test(face) ? 1 : 0) - (failures.test(face) ? 1 : 0) : face;
    }

    List<String> clauses(boolean keepsOne) {
        List<String> clauses = new ArrayList<>(keeps.stream().map(Keep::words).toList());
        if (successes.named()) {
            clauses.add("counting 1 for each that shows " + successes.words());
        }
        if (failures.named()) {
            clauses.add("taking 1 off the count for each that shows " + failures.words());
        }
        if (!counts() && !keepsOne) {
            clauses.add("added up");
        }
        return clauses;
    }
}
