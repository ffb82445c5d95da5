package fulcrum.rules.write;

import fulcrum.dice.Roll;
import fulcrum.game.Axis;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.program.Value;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.strategy.Ratio;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The variants of a scenario that one program is to play. A value in which they differ is looked up from an input. */
final class Variants {
    private final Writer writer;
    private final List<Axis> axes;
    private final List<Value> inputs;
    private final Map<String, Symbolic> params = new HashMap<>();

    /** It reads the inputs, so it is made before anything else is written. */
    Variants(Writer writer, List<Axis> axes) {
        this.writer = writer;
        this.axes = axes;
        inputs = axes.stream()
                .map(axis -> axis.input().read(writer.out.script()))
                .toList();
        for (Named.Item<BigDecimal> param : writer.scenario.get(Format.PARAMS).items()) {
            Function<Scenario, Optional<BigDecimal>> given =
                    variant -> variant.get(Format.PARAMS).find(param.name().key());
            params.put(
                    param.name().key(),
                    of(
                            given::apply,
                            variant -> new Num(Ratio.of(given.apply(variant).orElseThrow()), false)));
        }
    }

    Optional<Symbolic> param(String key) {
        return Optional.ofNullable(params.get(key));
    }

    boolean areSeveral() {
        return !axes.isEmpty();
    }

    /**
     * A value for whichever variant a trial has.
     *
     * @param typed what a scenario gives for it, if anything
     * @param value what that comes to
     */
    Symbolic of(Function<Scenario, Optional<?>> typed, Function<Scenario, Symbolic> value) {
        Optional<?> own = typed.apply(writer.scenario);
        for (int axis = 0; axis < axes.size(); axis++) {
            List<Scenario> variants = axes.get(axis).variants();
            if (variants.stream().anyMatch(variant -> !isSame(typed.apply(variant), own))) {
                Map<Object, Symbolic> known = new HashMap<>();
                List<Symbolic> values = variants.stream()
                        .map(variant ->
                                known.computeIfAbsent(key(typed.apply(variant)), unused -> value.apply(variant)))
                        .toList();
                return Merge.atPosition(writer.out, inputs.get(axis), values);
            }
        }
        return value.apply(writer.scenario);
    }

    private static boolean isSame(Optional<?> one, Optional<?> other) {
        return key(one).equals(key(other));
    }

    /** The same for equal values, wherever they were typed. */
    private static Object key(Object typed) {
        if (typed instanceof Optional<?> given) {
            return given.map(Variants::key);
        }
        if (typed instanceof List<?> list) {
            return list.stream().map(Variants::key).toList();
        }
        return typed instanceof Name name ? name.key() : typed instanceof Roll roll ? roll.text() : typed;
    }
}
