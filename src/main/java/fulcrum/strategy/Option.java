package fulcrum.strategy;

import fulcrum.scenario.Field;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;

/**
 * Something that a side can be forbidden, to find what it is worth.
 *
 * @param uses the actions that it stands for; where there are none, the game asks {@link Agent#mayUse}
 * @param price the setting that says what it costs
 */
public record Option(String name, String meaning, List<Use> uses, Optional<Field<Integer>> price) {
    public record Use(Decision decision, Action action) {}

    public static Option of(String name, String meaning, Decision decision, Action action) {
        return new Option(name, meaning, List.of(new Use(decision, action)), Optional.empty());
    }

    /** As a sentence names it. */
    public String phrase() {
        return meaning.isEmpty() ? Words.quoted(name) : meaning;
    }

    public Option pricedBy(Field<Integer> setting) {
        return new Option(name, meaning, uses, Optional.of(setting));
    }
}
