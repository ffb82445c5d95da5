package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import java.util.List;

/** What a file says of a conflict: what governs it, who wants what, and who stands in their way. */
final class Stakes {
    static final Field<List<Name>> ATTRIBUTE = Field.of(
                    "attribute",
                    new ListOf<>(Kind.NAME, 1, 100),
                    "the governing Attribute, or several of which one is drawn")
            .required();
    static final Field<Boolean> SIMPLE = Field.yesNo("simple", false, "whether it starts as Simple Resolution");
    static final Field<List<Name>> WHO = Field.of(
                    "who",
                    new ListOf<>(Kind.NAME, 1, Limits.CHARACTERS),
                    "the characters who hold the goal, the leader first")
            .required();
    static final Field<List<Name>> OPPOSES =
            Field.of("opposes", new ListOf<>(Kind.NAME), "the goals that it opposes, and that oppose it");
    static final Field<Named<Section>> GOALS = Field.of(
            "goals",
            new MapOf<>(new Form("part of a goal", List.of(WHO, OPPOSES))),
            "goals by name, in place of sides");

    static final List<Field<?>> ALL = List.of(ATTRIBUTE, Conflict.SIDES, GOALS, SIMPLE);

    private Stakes() {}

    static boolean listsGoals(Section conflict) {
        return !conflict.get(GOALS).items().isEmpty();
    }

    static List<List<Name>> sides(Section conflict) {
        return listsGoals(conflict)
                ? conflict.get(GOALS).items().stream()
                        .map(goal -> goal.value().get(WHO))
                        .toList()
                : conflict.find(Conflict.SIDES).orElse(List.of());
    }

    /** Whether the sides at these positions oppose each other. */
    static boolean oppose(Conflict conflict, int one, int other) {
        List<Named.Item<Section>> goals = conflict.get(GOALS).items();
        return one != other
                && (goals.isEmpty()
                        || names(goals.get(one), goals.get(other))
                        || names(goals.get(other), goals.get(one)));
    }

    /** What the story calls the side at this position. */
    static String label(Conflict conflict, int side) {
        List<Actor> members = conflict.sides().get(side);
        if (listsGoals(conflict.values())) {
            return "the goal " + conflict.get(GOALS).names().get(side);
        }
        return members.get(0).name() + (members.size() > 1 ? "'s Group" : "");
    }

    private static boolean names(Named.Item<Section> goal, Named.Item<Section> opposed) {
        return goal.value().get(OPPOSES).stream().anyMatch(opposed.name()::matches);
    }
}
