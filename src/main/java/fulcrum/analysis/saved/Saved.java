package fulcrum.analysis.saved;

import fulcrum.analysis.targets.Target;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Variant;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Node;
import fulcrum.scenario.Typed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the analyses in a scenario file. Each takes what its command takes, and a mistake is told at its line. */
public final class Saved {
    private static final Set<String> METRIC_KEYS = Set.of("metric", "metrics");
    private static final String TARGETS = "targets";

    /** What one analysis was saved with; what the file does not give is empty. */
    public record Options(List<Variation> vary, List<Variant> with, List<Measured> metrics, List<Target> targets) {
        /** What was typed wins over what was saved. */
        public Grid grid(List<String> typed, Function<String, Variation> reader) {
            return new Grid(typed.isEmpty() ? vary : Typed.each(typed, reader));
        }

        /** Likewise. There is always at least one. */
        public List<Measured> shown(Scenario scenario, List<String> typed) {
            List<Measured> asked = typed.isEmpty() ? metrics : Typed.each(typed, scenario::metric);
            return asked.isEmpty()
                    ? List.of(Headline.of(scenario))
                    : asked.stream().distinct().toList();
        }
    }

    private final Scenario scenario;
    private final Mistakes mistakes;
    private final Options options =
            new Options(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    private Saved(Scenario scenario, Mistakes mistakes) {
        this.scenario = scenario;
        this.mistakes = mistakes;
    }

    /** Every analysis of {@link Draft#ANALYSES}, by name. Refuses with the mistakes of all. */
    private static Map<String, Options> all(Scenario scenario) {
        Mistakes mistakes = new Mistakes();
        Map<String, Options> all = new HashMap<>();
        for (String analysis : Draft.ANALYSES) {
            Saved reader = new Saved(scenario, mistakes);
            scenario.saved(analysis).ifPresent(node -> reader.read(analysis, node));
            all.put(analysis, reader.options);
        }
        mistakes.refuseIfAny();
        return all;
    }

    /** Refuses a scenario whose saved analyses have mistakes. */
    public static void check(Scenario scenario) {
        all(scenario);
    }

    /** One of {@link Draft#ANALYSES}. */
    public static Options of(Scenario scenario, String analysis) {
        return Objects.requireNonNull(all(scenario).get(analysis));
    }

    /** The targets that the scenario must meet as it stands. */
    public static List<Target> targets(Scenario scenario) {
        return of(scenario, TARGETS).targets();
    }

    /** What to tune for: the typed targets, or else those of the saved tuning, or else the scenario's own. */
    public static List<Target> tuningTargets(Scenario scenario, List<String> typed) {
        if (!typed.isEmpty()) {
            return Typed.each(typed, target -> Target.parseForTuning(scenario, target));
        }
        List<Target> saved = of(scenario, "tune").targets();
        return saved.isEmpty() ? targets(scenario) : saved;
    }

    private void read(String analysis, Node node) {
        if (analysis.equals(TARGETS)) {
            targets(node, Target::parse);
        } else if (node instanceof Node.Mapping mapping) {
            mapping.entries().forEach(entry -> option(analysis, entry));
        } else {
            subjects(analysis, node);
        }
        node.asList().stream().findFirst().ifPresent(first -> attempt(first.at(), () -> new Grid(options.vary())));
    }

    /** Any key that is not an option is a path, or in a comparison the name of a variant. */
    private void option(String analysis, Node.Entry entry) {
        String key = entry.name().key();
        if (METRIC_KEYS.contains(key) && !analysis.equals("tune")) {
            entry.value()
                    .asList()
                    .forEach(name -> attempt(name.at(), () -> options.metrics().add(scenario.metric(name.shown()))));
        } else if (key.equals(TARGETS) && analysis.equals("tune")) {
            targets(entry.value(), Target::parseForTuning);
        } else if (key.equals(analysis.equals("compare") ? "with" : "vary")) {
            subjects(analysis, entry.value());
        } else if (analysis.equals("compare") && entry.value() instanceof Node.Mapping changes) {
            attempt(
                    changes.at(),
                    () -> options.with()
                            .add(new Variant(
                                    entry.name().text(), variant(changes).changes())));
        } else {
            subjects(analysis, new Node.Mapping(List.of(entry), entry.name().at()));
        }
    }

    private void subjects(String analysis, Node node) {
        if (analysis.equals("compare")) {
            node.asList()
                    .forEach(item -> attempt(item.at(), () -> options.with().add(variant(item))));
            return;
        }
        BiFunction<Scenario, String, Variation> reader =
                analysis.equals("sensitivity") ? Variation::parseSteps : Variation::parse;
        lines(node, Saved::variation)
                .forEach(line -> attempt(line.at(), () -> options.vary().add(reader.apply(scenario, line.text()))));
    }

    private Variant variant(Node node) {
        List<Node.Text> changes =
                lines(node, entry -> entry.name().text() + "=" + entry.value().shown());
        return Variant.parse(scenario, changes.stream().map(Node.Text::text).collect(Collectors.joining(", ")));
    }

    private void targets(Node node, BiFunction<Scenario, String, Target> reader) {
        lines(node, Saved::target)
                .forEach(line -> attempt(line.at(), () -> options.targets().add(reader.apply(scenario, line.text()))));
    }

    private static String variation(Node.Entry entry) {
        String values = entry.value().asList().stream().map(Node::shown).collect(Collectors.joining(","));
        return entry.name().text() + (values.isEmpty() ? "" : "=" + values);
    }

    private static String target(Node.Entry entry) {
        String value = entry.value().shown();
        return entry.name().text() + (value.matches("[<>=≤≥].*") ? "" : "=") + value;
    }

    /** What would be typed on a command line: each item as it is, and each entry of a map as it is spelt here. */
    private static List<Node.Text> lines(Node node, Function<Node.Entry, String> spelling) {
        return node.asList().stream()
                .flatMap(item -> item instanceof Node.Mapping mapping
                        ? mapping.entries().stream()
                                .map(entry -> new Node.Text(
                                        spelling.apply(entry), entry.name().at()))
                        : Stream.of(new Node.Text(item.shown(), item.at())))
                .toList();
    }

    private void attempt(Location at, Runnable reading) {
        try {
            reading.run();
        } catch (Refusal refusal) {
            mistakes.add(at, String.valueOf(refusal.getMessage()));
        }
    }
}
