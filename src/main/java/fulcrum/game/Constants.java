package fulcrum.game;

import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The numbers that the file fixes and any formula can read: its params and numeric settings. */
record Constants(Format format, FormValues rules, Named<BigDecimal> params) {
    private static final String IN_FULL = "rules.";

    Optional<BigDecimal> find(String key) {
        return params.find(key.startsWith("params.") ? key.substring("params.".length()) : key)
                .or(() -> format.setting(key.startsWith(IN_FULL) ? key.substring(IN_FULL.length()) : key)
                        .flatMap(this::number));
    }

    Quantity quantity(String key) {
        return Ratio.of(find(key).orElseThrow());
    }

    Stream<String> names() {
        Stream<Field<?>> numeric = format.game().settings().stream()
                .filter(setting -> number(setting).isPresent());
        return Stream.concat(params.names().stream(), numeric.map(Field::name));
    }

    void check(Mistakes mistakes) {
        for (Named.Item<BigDecimal> param : params.items()) {
            String key = param.name().key();
            if (key.isEmpty() || !Character.isLetter(key.charAt(0))) {
                mistakes.add(param.name().at(), "the name of a param must start with a letter.");
            } else if (format.setting(key).isPresent()
                    || Set.of("and", "or", "not", "if", "min", "max", "chance").contains(key)
                    || format.game().decisions().stream()
                            .anyMatch(decision -> decision.reading(key).isPresent())) {
                mistakes.add(
                        param.name().at(),
                        Words.quoted(key) + " already means something in a condition. Rename this param.");
            }
        }
    }

    private Optional<BigDecimal> number(Field<?> setting) {
        return rules.find(setting).map(value -> {
            if (value instanceof Integer whole) {
                return BigDecimal.valueOf(whole);
            }
            return value instanceof BigDecimal decimal ? decimal : null;
        });
    }
}
