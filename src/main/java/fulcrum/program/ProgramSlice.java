package fulcrum.program;

import fulcrum.dice.Distribution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The steps of a program that can reach a metric, without their names, ranges or story. Programs with the same outline
 * give the same odds, which is how a change to a scenario is proved to change nothing.
 */
public final class ProgramSlice {
    /** A lookup with more cases than this is not compared, and so counts as a difference. */
    private static final int MOST_CASES = 100_000;

    private final Liveness liveness;
    private final Map<Integer, Integer> renumbered = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    private final List<Distribution> dice = new ArrayList<>();
    private final List<Step.Lookup> lookups = new ArrayList<>();

    /** What programs have in common if they are the same function of their inputs. */
    public record Key(List<String> lines, List<Distribution> dice, List<ToLongFunction<long[]>> tables) {}

    private ProgramSlice(Program program, List<Value> inputs) {
        inputs.forEach(this::name);
        liveness = new Liveness(program, Step::mayStop);
        write(program.steps());
        program.metrics()
                .forEach(metric -> lines.add(metric.name() + name(metric.numerator()) + "/" + metric.denominator()));
    }

    /** True only if the two surely give the same metrics. False says nothing: they still might. */
    public static boolean same(Program first, Program second) {
        ProgramSlice one = new ProgramSlice(first, List.of());
        ProgramSlice other = new ProgramSlice(second, List.of());
        boolean same = one.lines.equals(other.lines) && one.dice.equals(other.dice);
        for (int i = 0; same && i < one.lookups.size(); i++) {
            Step.Lookup lookup = one.lookups.get(i);
            double cases = lookup.inputs().stream()
                    .mapToDouble(input -> input.range().max() - input.range().min() + 1.0)
                    .reduce(1, (a, b) -> a * b);
            same = cases <= MOST_CASES
                    && agree(
                            lookup,
                            other.lookups.get(i),
                            new long[lookup.inputs().size()],
                            0);
        }
        return same;
    }

    /** @param inputs the values that it reads and does not make */
    static Key keyOf(Program program, List<Value> inputs) {
        ProgramSlice outline = new ProgramSlice(program, inputs);
        return new Key(
                outline.lines,
                outline.dice,
                outline.lookups.stream().map(Step.Lookup::function).toList());
    }

    /** In every case, with the inputs before {@code from} as they are. An input can only be in both of its ranges. */
    private static boolean agree(Step.Lookup one, Step.Lookup other, long[] inputs, int from) {
        if (from == inputs.length) {
            return one.function().applyAsLong(inputs) == other.function().applyAsLong(inputs);
        }
        Range a = one.inputs().get(from).range();
        Range b = other.inputs().get(from).range();
        for (inputs[from] = Math.max(a.min(), b.min()); inputs[from] <= Math.min(a.max(), b.max()); inputs[from]++) {
            if (!agree(one, other, inputs, from + 1)) {
                return false;
            }
        }
        return true;
    }

    private void write(List<Step> steps) {
        for (Step step : steps.stream().filter(liveness::isNeeded).toList()) {
            lines.add(step.getClass().getSimpleName()
                    + amounts(step).stream().map(this::name).toList());
            if (step instanceof Step.Compute compute) {
                lines.add(compute.operation().name());
            } else if (step instanceof Step.Lookup lookup) {
                lookups.add(lookup);
            } else if (step instanceof Step.Roll roll) {
                lines.add(roll.dice().size() + " dice");
                dice.addAll(roll.dice());
            } else if (step instanceof Step.Choose choose) {
                lines.add(choose.choice().who() + choose.choice().actions() + choose.secret());
            } else if (step instanceof Step.Nesting nesting) {
                write(nesting.body());
                lines.add(step instanceof Step.Loop loop ? "at most " + loop.limit() : "end");
            }
        }
    }

    private String name(Amount amount) {
        return amount.slot() < 0
                ? "=" + amount.range().min()
                : "#" + renumbered.computeIfAbsent(amount.slot(), unused -> renumbered.size());
    }

    /** What a step writes, if anything, then what it reads. */
    private static List<Amount> amounts(Step step) {
        return Stream.<Amount>concat(Stream.ofNullable(step.written()), step.reads().stream())
                .toList();
    }
}
