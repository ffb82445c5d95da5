package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Vocabulary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every metric of a scenario, which is also what its measures and {@code stop-if} can read. */
final class MetricWords implements Vocabulary {
    private static final String OVERALL = Measured.ALL + ".";

    private final Scenario scenario;
    private final Named<Formula> measures;
    private final List<Measured> plain = new ArrayList<>();
    private final List<Named.Item<Formula>> ordered = new ArrayList<>();
    private volatile @Nullable Map<String, Measured> byKey;

    MetricWords(Scenario scenario) {
        this.scenario = scenario;
        this.measures = scenario.get(Format.MEASURES);
        Set<Name> entries = new HashSet<>();
        for (Actor actor : scenario.cast()) {
            List<Gauge> gauges = gauges(scenario.game().metrics(actor));
            if (actor.values().has(Actor.COUNT) && entries.add(actor.entry())) {
                gauges.forEach(gauge -> plain.add(new Measured(actor.entry().text(), gauge)));
            }
            gauges.forEach(gauge -> plain.add(new Measured(actor.name(), gauge)));
        }
        scenario.teams().forEach(this::add);
        Stream.concat(
                        scenario.game().overallMetrics().stream(),
                        Stream.of(Gauge.CONFLICTS, Gauge.SESSIONS, Gauge.UNOPPOSED))
                .forEach(gauge -> plain.add(new Measured(Measured.ALL, gauge)));
    }

    private void add(Team team) {
        Set<Gauge> gauges = new LinkedHashSet<>();
        team.members().stream()
                .filter(scenario.cast()::contains)
                .forEach(member -> gauges.addAll(gauges(scenario.game().metrics(member))));
        if (gauges.stream().anyMatch(gauge -> gauge.name().equals(Team.REMOVED))) {
            gauges.addAll(List.of(Team.ANY_REMOVED, Team.ALL_REMOVED));
        }
        gauges.forEach(gauge -> plain.add(new Measured(team.name().text(), gauge)));
    }

    private static List<Gauge> gauges(List<Gauge> ofGame) {
        List<Gauge> gauges = new ArrayList<>(Gauge.OUTCOMES);
        gauges.addAll(ofGame);
        for (Gauge count : Gauge.COUNTS) {
            if (ofGame.stream().noneMatch(own -> own.name().equalsIgnoreCase(count.name()))) {
                gauges.add(count);
            }
        }
        return gauges;
    }

    /** All but the measures. */
    List<Measured> plain() {
        return plain;
    }

    List<Measured> all() {
        return Stream.concat(plain.stream(), measures.items().stream().map(MetricWords::measured))
                .toList();
    }

    Measured find(String name) {
        String key = Words.key(name);
        String full = measure(key).map(bare -> OVERALL + bare).orElse(key);
        return all().stream()
                .filter(metric -> Words.key(metric.name()).equals(full))
                .findFirst()
                .orElseThrow(() -> new Refusal(unknown(name)));
    }

    static Measured measured(Named.Item<Formula> measure) {
        Formula formula = measure.value();
        return new Measured(Measured.ALL, new Gauge(measure.name().text(), formula.isTruth(), formula.toString()));
    }

    /** The measures, each after those that it reads. */
    List<Named.Item<Formula>> measuresInOrder() {
        return ordered;
    }

    Optional<Measured> plain(String key) {
        Map<String, Measured> known = byKey;
        if (known == null) {
            known = plain.stream()
                    .collect(Collectors.toMap(metric -> Words.key(metric.name()), metric -> metric, (a, b) -> a));
            byKey = known;
        }
        return Optional.ofNullable(known.get(key));
    }

    /** The key of the measure that this names, with or without "all.". */
    Optional<String> measure(String key) {
        String bare = key.startsWith(OVERALL) ? key.substring(OVERALL.length()) : key;
        return measures.has(bare) && constant(key).isEmpty() ? Optional.of(bare) : Optional.empty();
    }

    /** The measures, and {@code stop-if}. */
    Stream<Formula> formulas() {
        return Stream.concat(measures.items().stream().map(Named.Item::value), scenario.find(Format.STOP_IF).stream());
    }

    void check(Mistakes mistakes) {
        int before = mistakes.count();
        scenario.find(Format.STOP_IF).ifPresent(formula -> formula.check(this, mistakes));
        for (Named.Item<Formula> measure : measures.items()) {
            measure.value().check(this, mistakes);
            if (plain(OVERALL + measure.name().key()).isPresent()) {
                mistakes.add(
                        measure.name().at(),
                        Words.quoted(OVERALL + measure.name()) + " is already a metric. Rename this one.");
            }
        }
        if (mistakes.count() == before) {
            order(mistakes);
        }
    }

    private void order(Mistakes mistakes) {
        Set<String> placed = new HashSet<>();
        for (int before = -1; before < ordered.size(); ) {
            before = ordered.size();
            for (Named.Item<Formula> measure : measures.items()) {
                Stream<String> needed = measure.value().names().stream().flatMap(key -> measure(key).stream());
                if (needed.allMatch(placed::contains)
                        && placed.add(measure.name().key())) {
                    ordered.add(measure);
                }
            }
        }
        measures.items().stream()
                .filter(measure -> !placed.contains(measure.name().key()))
                .forEach(measure ->
                        mistakes.add(measure.value().at(), "this depends on a measure that depends on itself."));
    }

    @Override
    public boolean knows(String key) {
        return plain(key).isPresent()
                || measure(key).isPresent()
                || constant(key).isPresent();
    }

    @Override
    public boolean isShare(String key) {
        return plain(key).filter(metric -> metric.gauge().rate()).isPresent();
    }

    @Override
    public Optional<BigDecimal> constant(String key) {
        return scenario.constants().find(key);
    }

    @Override
    public String unknown(String typed) {
        String subject = typed.substring(0, Math.max(0, typed.lastIndexOf('.')));
        List<Actor> named = scenario.named(subject);
        if (!named.isEmpty() && Collections.disjoint(named, scenario.cast())) {
            return Words.quoted(subject) + " is in no conflict, and so has no metrics.";
        }
        Stream<String> metrics = Stream.concat(
                plain.stream().map(Measured::name), measures.names().stream().map(OVERALL::concat));
        return Words.unknown(
                "metric",
                typed,
                Stream.concat(metrics, scenario.get(Format.PARAMS).names().stream())
                        .toList());
    }
}
