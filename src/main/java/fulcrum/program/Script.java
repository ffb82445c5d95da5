package fulcrum.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A program that is being written. Its vocabulary is {@link Rules}. */
public final class Script implements Rules {
    /** Some fifty times what thirty fighters a side need. */
    private final Quota slots = new Quota("steps", 2_000_000, 640);

    private final List<Metric> metrics = new ArrayList<>();
    private final Map<String, Integer> observations = new LinkedHashMap<>();
    private final boolean aloud;
    private Block current = new Block(this, 0);

    public Script() {
        this(true);
    }

    /** @param aloud whether what the rules {@linkplain #say say} is written down too */
    public Script(boolean aloud) {
        this.aloud = aloud;
    }

    @Override
    public Script script() {
        return this;
    }

    /** Declares a metric, outside any {@code when} or loop. Sums of variables cost exact drivers the least. */
    public void measure(String name, Amount numerator, long denominator) {
        metrics.add(new Metric(name, numerator.now(), denominator));
    }

    public Program finish() {
        metrics.forEach(metric -> metric.numerator().now());
        return new Program(current.close(), slots.used(), List.copyOf(metrics), List.copyOf(observations.keySet()));
    }

    Block current() {
        return current;
    }

    /** Writes the step that works out a new value, unless its range leaves no doubt. */
    Value define(Range range, Function<Value, Step> step) {
        if (range.isSingle()) {
            return Value.of(range.min());
        }
        Value value = new Value(current, slots.next(), range);
        current.add(step.apply(value));
        return value;
    }

    Variable declare(String name, Value initial, Range range) {
        Variable variable = new Variable(current, slots.next(), name, range, initial);
        current.add(new Step.Declare(variable, initial));
        return variable;
    }

    void branch(Value condition, Runnable body) {
        if (condition.isAlways(1)) {
            body.run();
        } else if (!condition.isAlways(0)) {
            Block outer = current;
            current = new Block(this, outer.loopDepth());
            body.run();
            List<Step> steps = current.close();
            current = outer;
            if (!steps.isEmpty()) {
                outer.add(new Step.When(condition, steps));
            }
        }
    }

    void loop(long limit, Supplier<? extends Condition> condition, Runnable body) {
        Value first = condition.get().count();
        if (!first.isAlways(0)) {
            Block outer = current;
            current = new Block(this, outer.loopDepth() + 1);
            body.run();
            Value again = condition.get().count();
            outer.add(new Step.Loop(first, current.close(), again, limit));
            current = outer;
        }
    }

    void tell(boolean heading, String template, Object... parts) {
        if (aloud) {
            current.add(new Step.Say(
                    heading, template, Stream.of(parts).map(Phrase::of).toList()));
        }
    }

    int observation(String name) {
        return observations.computeIfAbsent(name, unused -> observations.size());
    }
}
