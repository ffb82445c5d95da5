package fulcrum.analysis.variant;

import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One path of a scenario, and the values to try for it. */
public final class Variation {
    private final String name;
    private final Slot slot;
    private final List<String> values;
    private final List<Double> numbers;
    private final double[] distances;

    /** A value that is given twice is tried once. One that the path cannot take makes its variants invalid. */
    public Variation(String name, Slot slot, List<String> values) {
        Map<String, String> distinct = new LinkedHashMap<>();
        values.forEach(value -> distinct.putIfAbsent(Steps.key(slot, value), value));
        this.name = name;
        this.slot = slot;
        this.values = List.copyOf(distinct.values());
        this.numbers = Steps.isNumber(slot) ? numbers(this.values) : List.of();
        this.distances = distances();
    }

    /** Reads {@code PATH=VALUES}, or a bare path, which takes the values around its own. */
    public static Variation parse(Scenario scenario, String typed) {
        int equals = typed.indexOf('=', 1);
        return equals < 0
                ? of(scenario, typed, Steps::across)
                : of(
                        scenario,
                        typed.substring(0, equals),
                        (unused, slot) -> ValueList.parse(typed.substring(equals + 1)));
    }

    /** Likewise, but a bare path takes one step each way. */
    public static Variation parseSteps(Scenario scenario, String typed) {
        return typed.indexOf('=', 1) < 0 ? of(scenario, typed, Steps::beside) : parse(scenario, typed);
    }

    private static Variation of(Scenario scenario, String path, BiFunction<Scenario, Slot, List<String>> values) {
        Slot slot = scenario.resolve(path);
        List<String> tried = values.apply(scenario, slot);
        if (tried.isEmpty()) {
            throw new Refusal("say which values to try, as PATH=VALUES. Each is "
                    + slot.kind().describe() + ".");
        }
        return new Variation(path.strip(), slot, tried);
    }

    /** The path as it was typed. */
    public String name() {
        return name;
    }

    public Slot slot() {
        return slot;
    }

    public List<String> values() {
        return values;
    }

    public int size() {
        return values.size();
    }

    public Change change(int index) {
        return Change.of(slot, values.get(index));
    }

    /** {@code cost.die=2} */
    public String label(int index) {
        return name + "=" + values.get(index);
    }

    public boolean isNumeric() {
        return !numbers.isEmpty();
    }

    /** The values' positions from least to most, or as typed if they are not numbers. */
    public List<Integer> ascending() {
        Stream<Integer> positions = IntStream.range(0, size()).boxed();
        return (isNumeric() ? positions.sorted(Comparator.comparing(numbers::get)) : positions).toList();
    }

    /** How many steps a value lies from the scenario's own. Any other word is one step. */
    public double distance(int index) {
        return distances[index];
    }

    private double[] distances() {
        if (!isNumeric() || slot.value().isEmpty()) {
            return IntStream.range(0, size())
                    .mapToDouble(i -> Steps.same(slot, values.get(i), slot.shown()) ? 0 : 1)
                    .toArray();
        }
        double now = Numerals.decimal(slot.shown()).doubleValue();
        double[] sorted =
                numbers.stream().mapToDouble(number -> number).sorted().toArray();
        double step = IntStream.range(1, size())
                .mapToDouble(i -> sorted[i] - sorted[i - 1])
                .filter(gap -> gap > 0)
                .min()
                .orElse(1);
        // Rounded to 1024ths, so that equal distances stay equal when they are added up.
        return numbers.stream()
                .mapToDouble(number -> Math.ceil(Math.abs(number - now) / step * 1024 - 1e-6) / 1024 + 0.0)
                .toArray();
    }

    private static List<Double> numbers(List<String> values) {
        try {
            return values.stream()
                    .map(value -> Numerals.decimal(value).doubleValue())
                    .toList();
        } catch (Refusal notANumber) {
            throw new Refusal(notANumber.getMessage() + " Write values as in 1..6, 0..1:0.25 or 1,2,5.");
        }
    }
}
