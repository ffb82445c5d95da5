package fulcrum.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A program that is being written. Its vocabulary is {@link Rules}; what is public here besides is for compilers. */
public final class Script implements Rules {
    /** So many steps of arithmetic cost less than a branch around them. */
    private static final int MOST_UNGUARDED = 40;

    /** Some fifty times what thirty fighters a side need. */
    private final Quota slots = new Quota("steps", 2_000_000, 640);

    private final List<Metric> metrics = new ArrayList<>();
    private final Map<String, Integer> observations = new LinkedHashMap<>();
    private final boolean aloud;
    private final boolean draft;
    private StepBlock current = new StepBlock(this);
    private int secrets;

    public Script() {
        this(true);
    }

    /** @param aloud whether what the rules {@linkplain #say say} is written down too */
    public Script(boolean aloud) {
        this(aloud, false);
    }

    private Script(boolean aloud, boolean draft) {
        this.aloud = aloud;
        this.draft = draft;
    }

    /** One that may have {@linkplain #inferred inferred} variables. No driver runs it before {@link RangeFitting}. */
    public static Script draft(boolean aloud) {
        return new Script(aloud, true);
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
        return new Program(
                current.close(),
                slots.used(),
                List.copyOf(metrics),
                List.copyOf(observations.keySet()),
                Optional.empty());
    }

    public StepBlock current() {
        return current;
    }

    public void add(Step step) {
        current.add(step);
    }

    /** A variable that promises no range. */
    public Variable inferred(String name, Amount initial) {
        return declare(name, initial.now(), Range.ANY, true);
    }

    /** A variable of an outer block, declared before the branch or loop that is being written there. */
    public Variable variableOf(StepBlock outer, String name, long initial, Range range) {
        Variable variable = new Variable(outer, slots.next(), name, range, Value.of(initial), false);
        outer.add(new Step.Declare(variable, Value.of(initial)));
        return variable;
    }

    /** The value, for use in an outer block. There it is some other number in its range if play did not come here. */
    public Amount keep(Value value, StepBlock outer) {
        if (!value.isInside(outer)) {
            return value;
        }
        Variable kept = variableOf(outer, "a result", value.range().clamp(0), value.range());
        kept.set(value);
        return kept;
    }

    /** Works out some values only if the condition holds. Otherwise they are other numbers in their ranges. */
    public List<Value> evaluateIf(Condition condition, Supplier<List<Value>> body) {
        Value holds = condition.count();
        if (holds.isAlways(1)) {
            return body.get();
        }
        StepBlock outer = current;
        StepBlock inner = new StepBlock(outer, false);
        List<? extends Amount> results = inside(inner, () -> {
            List<Value> values = body.get();
            return inner.isArithmetic(MOST_UNGUARDED)
                    ? values
                    : values.stream().map(value -> keep(value, outer)).toList();
        });
        if (inner.isArithmetic(MOST_UNGUARDED)) {
            inner.join(outer);
        } else {
            outer.add(new Step.When(holds, inner.close()));
        }
        return results.stream().map(Amount::now).toList();
    }

    /** Runs the body only to see what it gives. Its steps are thrown away, so only constants in that can be used. */
    public <T> T aside(Supplier<T> body) {
        StepBlock inner = new StepBlock(current, false);
        try {
            return inside(inner, body);
        } finally {
            inner.close();
        }
    }

    /** Writes a metric's steps apart from the trial. */
    public Fragment fragment(Supplier<Metric> body) {

        StepBlock inner = new StepBlock(current, false);
        Metric result = inside(inner, body);
        return new Fragment(inner.close(), result.numerator(), result.denominator(), this);
    }

    /**
     * Plays a lap if the first condition holds, and another for as long as each lap's own does.
     *
     * @param endless what the user is told if it does not end; if this is not empty, no driver leaves the loop out
     */
    public void loop(long limit, String endless, Value first, Supplier<Value> lap) {
        if (!first.isAlways(0)) {
            StepBlock inner = new StepBlock(current, true);
            Value again = inside(inner, lap);
            current.add(
                    again.isAlways(0)
                            ? new Step.When(first, inner.close())
                            : new Step.Loop(first, inner.close(), again, limit, endless));
        }
    }

    /** A line of the story that shows the working of the rules at this place in their text. */
    public void detail(String place, String template, Object... parts) {
        tell(false, place, template, parts);
    }

    boolean isDraft() {
        return draft;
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

    /** Reads all that the decisions need first, so that their steps stand together. */
    List<Value> choose(List<Ballot.Open> ballots, int secret) {
        List<Supplier<Value>> steps = new ArrayList<>();
        for (Ballot.Open ballot : ballots) {
            List<Value> legal = ballot.legal().stream().map(Condition::count).toList();
            Value written = ballot.written().now();
            Value line = ballot.line().now();
            steps.add(() -> define(
                    new Range(0, legal.size() - 1),
                    result -> new Step.Choose(result, ballot.choice(), legal, written, line, secret)));
        }
        return steps.stream().map(Supplier::get).toList();
    }

    int nextSecret() {
        return secrets++;
    }

    Variable declare(String name, Value initial, Range range, boolean inferred) {
        Variable variable = new Variable(current, slots.next(), name, range, initial, inferred);
        current.add(new Step.Declare(variable, initial));
        return variable;
    }

    void branch(Value condition, Runnable body) {
        if (condition.isAlways(1)) {
            body.run();
        } else if (!condition.isAlways(0)) {
            StepBlock inner = new StepBlock(current, false);
            List<Step> steps = inside(inner, () -> {
                body.run();
                return inner.close();
            });
            if (!steps.isEmpty()) {
                current.add(new Step.When(condition, steps));
            }
        }
    }

    void loop(long limit, Supplier<? extends Condition> condition, Runnable body) {
        loop(limit, "", condition.get().count(), () -> {
            body.run();
            return condition.get().count();
        });
    }

    void tell(boolean heading, String place, String template, Object... parts) {
        if (aloud) {
            current.add(new Step.Say(
                    heading, template, Stream.of(parts).map(Phrase::of).toList(), place));
        }
    }

    int observation(String name) {
        return observations.computeIfAbsent(name, unused -> observations.size());
    }

    private <T> T inside(StepBlock inner, Supplier<T> body) {
        StepBlock outer = current;
        current = inner;
        try {
            return body.get();
        } finally {
            current = outer;
        }
    }
}
