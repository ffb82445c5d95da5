package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.engine.sample.Totals;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Scenarios for tests, and their exact metrics. */
public final class Examples {
    public static final Path CASES = Path.of("src/test/resources/cases");

    private Examples() {}

    public static Scenario read(String yaml, String... changes) {
        return Scenario.read(Source.text("test.yaml", yaml)).set(changes);
    }

    /** One from {@code scenarios/}: "oneshot/heist". */
    public static Scenario shipped(String name) {
        return Scenario.read(Source.file(Path.of("scenarios", name + ".yaml")));
    }

    /** Of a sampled metric's mean. */
    public static double standardError(Totals totals, int metric) {
        return Math.sqrt(totals.variance(metric) / totals.trials());
    }

    public static Map<String, Double> exactly(Scenario scenario) {
        return exactly(scenario.compile());
    }

    public static Map<String, Double> exactly(Compiled compiled) {
        Expectations expected = Enumerator.expect(compiled.program(), Progress.IGNORED);
        Map<String, Double> metrics = new LinkedHashMap<>();
        for (int i = 0; i < compiled.metrics().size(); i++) {
            String name = compiled.metrics().get(i).name();
            compiled.value(i, expected::mean).ifPresent(value -> metrics.put(name, value));
        }
        return metrics;
    }

    /** Holds the scenario to figures written as {@code a.win=1/4 b.power=12}. */
    public static void assertExactly(Scenario scenario, String figures) {
        Map<String, Double> metrics = exactly(scenario);
        for (String figure : figures.strip().split("\\s+")) {
            String[] parts = figure.split("[=/]");
            double expected = Double.parseDouble(parts[1]) / (parts.length > 2 ? Double.parseDouble(parts[2]) : 1);
            assertThat(metrics.get(parts[0])).as(parts[0]).isCloseTo(expected, within(1e-8));
        }
    }

    /** Changes written one after another with semicolons between. */
    public static String[] changes(String changes) {
        return changes == null ? new String[0] : changes.split(";\\s*");
    }

    /** A case's expected metrics, which come from two other implementations of the rules. */
    public static Map<String, Double> expected(String name) throws IOException {
        return Files.readAllLines(CASES.resolve(name + ".expected.csv")).stream()
                .skip(1)
                .map(row -> row.split(","))
                .collect(Collectors.toMap(row -> row[0] + "." + row[1], row -> Double.valueOf(row[2])));
    }
}
