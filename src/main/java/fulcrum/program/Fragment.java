package fulcrum.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Steps that are no part of the trial, but are a program of their own for any values of the few numbers that they read
 * from it. They change nothing outside themselves.
 */
public final class Fragment {
    private final List<Step> steps;
    private final List<Value> inputs;
    private final List<Value> arguments;
    private final Value numerator;
    private final long denominator;

    /** Moves into the trial the arithmetic that no roll feeds, so that the fragment reads only its results. */
    Fragment(List<Step> written, Value numerator, long denominator, Script script) {
        this.numerator = numerator;
        this.denominator = denominator;
        Set<Amount> inside = new HashSet<>();
        Map<Value, Step.Defining> moved = new LinkedHashMap<>();
        List<Step> staying = split(written, inside, moved);
        Rewriter outside = new Rewriter(script);
        outside.rewrite(List.<Step>copyOf(moved.values()));

        Set<Value> read = new LinkedHashSet<>(List.of(numerator));
        Step.forEach(
                staying,
                step -> step.reads().forEach(amount -> read.add(amount instanceof Value value ? value : numerator)));
        read.removeIf(value -> value.isConstant() || inside.contains(value));

        // Many tests of one number, such as whether each die of a pool is rolled, are fewer cases as that number.
        Map<Value, List<Value>> bySource = read.stream()
                .collect(Collectors.groupingBy(value -> source(value, moved), LinkedHashMap::new, Collectors.toList()));
        Set<Value> derived = new HashSet<>();
        List<Value> chosen = new ArrayList<>();
        bySource.forEach((source, values) -> {
            chosen.add(values.size() == 1 ? values.get(0) : source);
            for (Value value : values.size() == 1 ? List.<Value>of() : values) {
                for (Value link = value; link != source; link = Objects.requireNonNull(operand(moved.get(link)))) {
                    derived.add(link);
                }
            }
        });
        inputs = List.copyOf(chosen);
        arguments = inputs.stream().map(outside::copy).toList();
        steps = Stream.<Step>concat(
                        moved.values().stream().filter(step -> derived.contains(step.result())), staying.stream())
                .toList();
    }

    /** The numbers of the trial on which it depends. */
    public List<Value> arguments() {
        return arguments;
    }

    /** The steps in it that would stop a run. */
    public List<Step.Stop> stops() {
        Set<Step.Stop> stops = new LinkedHashSet<>();
        Step.forEach(steps, step -> {
            if (step instanceof Step.Overflow overflow) {
                stops.add(new Step.Fail(overflow.message()));
            } else if (step instanceof Step.Stop stop) {
                stops.add(stop instanceof Step.Exceed exceed ? new Step.Exceed(exceed.bound(), Value.ZERO) : stop);
            } else if (step instanceof Step.Loop loop && loop.mayStop()) {
                stops.add(new Step.Fail(loop.endless()));
            }
        });
        return List.copyOf(stops);
    }

    /** Equal for fragments that give the same result for the same arguments, wherever they were written. */
    public ProgramSlice.Key key() {
        return ProgramSlice.keyOf(whole(), inputs);
    }

    /** The program for these values of the arguments. Its one metric is the result. */
    public Program at(long[] values) {
        Rewriter rewriter = new Rewriter(Script.draft(false));
        for (int i = 0; i < values.length; i++) {
            rewriter.replace(inputs.get(i), Value.of(values[i]));
        }
        return RangeFitting.of(rewriter.rewrite(whole()));
    }

    private Program whole() {
        return new Program(
                steps, 0, List.of(new Metric("result", numerator, denominator)), List.of(), Optional.empty());
    }

    private static List<Step> split(List<Step> steps, Set<Amount> inside, Map<Value, Step.Defining> moved) {
        List<Step> staying = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.When when) {
                staying.add(new Step.When(when.condition(), split(when.body(), inside, moved)));
            } else if (step instanceof Step.Loop loop) {
                staying.add(loop.around(split(loop.body(), inside, moved)));
            } else if (step.isArithmetic() && step.reads().stream().noneMatch(inside::contains)) {
                moved.put(((Step.Defining) step).result(), (Step.Defining) step);
            } else if (!(step instanceof Step.Say || step instanceof Step.Observe)) {
                Optional.ofNullable(step.written()).ifPresent(inside::add);
                staying.add(step);
            }
        }
        return staying;
    }

    private static Value source(Value value, Map<Value, Step.Defining> moved) {
        Value operand = operand(moved.get(value));
        return operand == null ? value : source(operand, moved);
    }

    /** The one number that this arithmetic works on, if the other is a constant. */
    private static @Nullable Value operand(@Nullable Step step) {
        if (step instanceof Step.Compute compute
                && compute.left().isConstant() != compute.right().isConstant()) {
            return compute.left().isConstant() ? compute.right() : compute.left();
        }
        return null;
    }
}
