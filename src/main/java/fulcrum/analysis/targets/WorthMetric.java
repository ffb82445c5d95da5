package fulcrum.analysis.targets;

import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Words;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Optional;

/** An option's worth as a metric, {@code worth.OPTION}. It compares two games, so only a tuning can measure it. */
public final class WorthMetric {
    private static final String SUBJECT = "worth";
    private static final String MEANING = "the score that a side loses without the option";

    private WorthMetric() {}

    /** The metric that the user means by this name: an option's worth, or one of the scenario's own. */
    public static Measured orOwn(Scenario scenario, String name) {
        String key = Words.key(name);
        if (!key.startsWith(SUBJECT + ".") || !scenario.named(SUBJECT).isEmpty()) {
            return scenario.metric(name);
        }
        List<Option> options = scenario.game().allOptions();
        return options.stream()
                .map(WorthMetric::of)
                .filter(metric -> Words.key(metric.name()).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown(
                        "option",
                        name.substring(name.indexOf('.') + 1),
                        options.stream().map(Option::name).toList())));
    }

    /** The option whose worth this metric is, if it is one. */
    public static Optional<Option> optionOf(Measured metric, Game game) {
        return game.allOptions().stream()
                .filter(option -> of(option).equals(metric))
                .findFirst();
    }

    private static Measured of(Option option) {
        return new Measured(SUBJECT, new Gauge(option.name(), true, MEANING));
    }
}
