package fulcrum.game;

import fulcrum.program.Input;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Slot;
import java.util.List;

/**
 * Variants of a scenario that differ only in single values of its settings, params, characters and tables, so that one program
 * can play them all.
 *
 * @param input says which of them a trial has
 */
public record Axis(Input input, List<Scenario> variants) {
    public Axis(List<Scenario> variants) {
        this(new Input(variants.size()), variants);
    }

    /** Measures and {@code stop-if} read a setting as a constant, so one that varies needs a program for each value. */
    public boolean variesAMeasure() {
        return variants.get(0)
                .metricWords()
                .formulas()
                .flatMap(formula -> formula.names().stream())
                .anyMatch(key -> variants.stream()
                                .map(variant -> variant.constants().find(key))
                                .distinct()
                                .count()
                        > 1);
    }

    /** It may be one name of a group, such as an Attribute or a param, since every variant then gives that name. */
    public static boolean canVary(Game game, Slot slot) {
        String section = slot.segments().get(0).name().key();
        return canVary(slot.field(), slot.kind())
                && (slot.isSetting()
                        || section.equals(Format.PARAMS.key())
                        || section.equals(ScenarioEdits.CHARACTERS)
                        || game.sections().stream().anyMatch(own -> own.key().equals(section)));
    }

    /** Whether variants that differ in a value of this field are still the same trial. */
    static boolean canVary(Field<?> field) {
        return canVary(field, field.kind());
    }

    private static boolean canVary(Field<?> field, Kind<?> kind) {
        return kind instanceof Kind.Single && !field.equals(Actor.COUNT) && !field.equals(Actor.STRATEGY);
    }
}
