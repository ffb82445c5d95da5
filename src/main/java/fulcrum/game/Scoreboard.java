package fulcrum.game;

import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The metrics of a trial that is being written, readable at any point between conflicts. */
final class Scoreboard {
    private record Counted(int position, String name, Value sum, Value count) {}

    private final Scenario scenario;
    private final Script script;
    private final Map<Measured, Supplier<MetricValue>> reported = new HashMap<>();
    private final List<Measured> declared = new ArrayList<>();
    private final List<Counted> counted = new ArrayList<>();

    Scoreboard(Scenario scenario, Script script) {
        this.scenario = scenario;
        this.script = script;
    }

    void report(Measured metric, Supplier<Ratio> value) {
        reportValue(metric, () -> new MetricValue.Single(value.get()));
    }

    void reportValue(Measured metric, Supplier<MetricValue> value) {
        reported.put(metric, value);
    }

    /** Whether the condition holds of the metrics so far. */
    Flag holds(Formula condition) {
        return condition.holdsIf(Flag.YES, script, names(measuresFor(condition.names())));
    }

    /** Declares the metrics that are wanted to the program. */
    List<Measured> declare(Predicate<Measured> wanted) {
        for (Measured metric : scenario.metricWords().plain()) {
            if (wanted.test(metric)) {
                declare(metric, read(metric));
            }
        }
        List<Named.Item<Formula>> measures = scenario.get(Format.MEASURES).items().stream()
                .filter(measure -> wanted.test(MetricWords.measured(measure)))
                .toList();
        Map<String, Quantity> values = measuresFor(measures.stream()
                .map(measure -> Measured.ALL + "." + measure.name().key())
                .toList());
        for (Named.Item<Formula> measure : measures) {
            declare(MetricWords.measured(measure), new MetricValue.Single((Ratio)
                    Objects.requireNonNull(values.get(measure.name().key()))));
        }
        return declared;
    }

    /** Declares what the metrics are to be divided by, after all of them. */
    Map<Integer, Compiled.Divisor> declareDivisors() {
        Map<Integer, Compiled.Divisor> divisors = new HashMap<>();
        for (Counted metric : counted) {
            int next = declared.size() + 2 * divisors.size();
            script.measure(metric.name() + ":count", metric.count(), 1);
            script.measure(metric.name() + ":both", metric.sum().plus(metric.count()), 1);
            divisors.put(metric.position(), new Compiled.Divisor(next, next + 1));
        }
        return divisors;
    }

    private void declare(Measured metric, MetricValue value) {
        Ratio sum = value.sum();
        Value count = value.count();
        script.measure(metric.name(), sum.numerator(), sum.denominator().range().min());
        if (!count.isAlways(1)) {
            counted.add(new Counted(declared.size(), metric.name(), sum.numerator(), count));
        }
        declared.add(metric);
    }

    /** Works out, once each, the measures among these names and those that they read. */
    private Map<String, Quantity> measuresFor(Collection<String> keys) {
        MetricWords words = scenario.metricWords();
        List<Named.Item<Formula>> ordered = words.measuresInOrder();
        Set<String> needed = new HashSet<>();
        keys.forEach(key -> words.measure(key).ifPresent(needed::add));
        for (int i = ordered.size() - 1; i >= 0; i--) {
            if (needed.contains(ordered.get(i).name().key())) {
                ordered.get(i).value().names().forEach(key -> words.measure(key).ifPresent(needed::add));
            }
        }
        Map<String, Quantity> values = new HashMap<>();
        for (Named.Item<Formula> measure : ordered) {
            if (needed.contains(measure.name().key())) {
                values.put(measure.name().key(), measure.value().value(script, names(values)));
            }
        }
        return values;
    }

    private Function<String, Quantity> names(Map<String, Quantity> measures) {
        MetricWords words = scenario.metricWords();
        return key -> words.plain(key)
                .<Quantity>map(metric -> read(metric).inTrial())
                .or(() -> words.measure(key).map(measures::get))
                .orElseGet(() -> scenario.constants().quantity(key));
    }

    private MetricValue removed(Measured ofTeam) {
        boolean any = ofTeam.gauge().equals(Team.ANY_REMOVED);
        Value removed = scenario.named(ofTeam.subject()).stream()
                .flatMap(member -> scenario.metricWords().plain(Words.key(member.name() + "." + Team.REMOVED)).stream())
                .map(metric -> read(metric).inTrial().numerator().min(1))
                .reduce((one, other) -> any ? one.max(other) : one.min(other))
                .orElseThrow();
        return new MetricValue.Single(Ratio.of(removed, 1));
    }

    private MetricValue read(Measured metric) {
        Supplier<MetricValue> value = reported.get(metric);
        if (value != null) {
            return value.get();
        }
        if (metric.gauge().equals(Team.ANY_REMOVED) || metric.gauge().equals(Team.ALL_REMOVED)) {
            return removed(metric);
        }
        List<MetricValue> members = scenario.named(metric.subject()).stream()
                .map(member -> reported.get(new Measured(member.name(), metric.gauge())))
                .filter(Objects::nonNull)
                .map(Supplier::get)
                .toList();
        if (members.isEmpty()) {
            throw new IllegalStateException(
                    scenario.game().title() + " declares " + metric.name() + " but never reports it");
        }
        return MetricValue.mean(members);
    }
}
