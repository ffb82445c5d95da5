package fulcrum.analysis.variant;

import fulcrum.game.Scenario;
import fulcrum.scenario.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes that are made together, and what results call them. */
public record Variant(String label, List<Change> changes) {
    /** What follows a comma is a further change if it starts like one, and otherwise part of a list. */
    private static final Pattern ASSIGNMENT = Pattern.compile("[^=<>\\[{]+=.*");

    /** Reads {@code PATH=VALUE}, or several with commas between. */
    public static Variant parse(Scenario scenario, String typed) {
        List<String> assignments = new ArrayList<>();
        for (String piece : ValueList.pieces(typed)) {
            if (assignments.isEmpty() || ASSIGNMENT.matcher(piece).matches()) {
                assignments.add(piece);
            } else {
                assignments.add(assignments.remove(assignments.size() - 1) + "," + piece);
            }
        }
        return new Variant(
                String.join(", ", assignments),
                assignments.stream().map(scenario::change).toList());
    }

    /** These, and then all of them together if there are several and no two change one value. */
    public static List<Variant> andTogether(List<Variant> variants) {
        List<Change> all =
                variants.stream().flatMap(variant -> variant.changes().stream()).toList();
        if (variants.size() < 2 || all.stream().map(Change::segments).distinct().count() < all.size()) {
            return variants;
        }
        Variant together = new Variant(variants.size() == 2 ? "both together" : "all together", all);
        return Stream.concat(variants.stream(), Stream.of(together)).toList();
    }
}
