package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** The slow, obvious reading of perfect play: walks the whole tree, and merges and forgets nothing. */
record Expectimax(Solver.Contest contest) {
    static double value(Program program, Solver.Contest contest) {
        Value objective = program.metrics().get(contest.metric()).numerator();
        return new Expectimax(contest).play(program.steps(), new long[program.slots()], end -> read(objective, end));
    }

    private double play(List<Step> steps, long[] slots, ToDoubleFunction<long[]> then) {
        if (steps.isEmpty()) {
            return then.applyAsDouble(slots);
        }
        ToDoubleFunction<long[]> rest = after -> play(steps.subList(1, steps.size()), after, then);
        Step step = steps.get(0);
        if (step instanceof Step.When when) {
            return play(read(when.condition(), slots) != 0 ? when.body() : List.of(), slots, rest);
        } else if (step instanceof Step.Loop loop) {
            return lap(loop, loop.condition(), slots, rest);
        } else if (step instanceof Step.Roll roll) {
            Distribution die = roll.dice().get((int) read(roll.which(), slots));
            return die.outcomes()
                    .mapToDouble(face -> die.chance(face) * rest.applyAsDouble(with(slots, step, face)))
                    .sum();
        } else if (step instanceof Step.Choose choose && contest.wish(choose.choice()) != 0) {
            int wish = contest.wish(choose.choice());
            double best = Double.NEGATIVE_INFINITY;
            for (int action = 0; action < choose.legal().size(); action++) {
                if (read(choose.legal().get(action), slots) != 0) {
                    best = Math.max(best, wish * rest.applyAsDouble(with(slots, step, action)));
                }
            }
            return wish * best;
        }
        return rest.applyAsDouble(with(slots, step, written(step, slots)));
    }

    private double lap(Step.Loop loop, Value condition, long[] slots, ToDoubleFunction<long[]> then) {
        return read(condition, slots) == 0
                ? then.applyAsDouble(slots)
                : play(loop.body(), slots, after -> lap(loop, loop.again(), after, then));
    }

    private static long written(Step step, long[] slots) {
        if (step instanceof Step.Compute compute) {
            return compute.operation().apply(read(compute.left(), slots), read(compute.right(), slots));
        } else if (step instanceof Step.Select select) {
            return read(read(select.condition(), slots) != 0 ? select.ifTrue() : select.ifFalse(), slots);
        } else if (step instanceof Step.Load load) {
            return slots[load.variable().slot()];
        }
        long first = read((Value) step.reads().get(0), slots);
        return step instanceof Step.Increase add ? slots[add.variable().slot()] + first : first;
    }

    private static long[] with(long[] slots, Step step, long number) {
        long[] changed = slots.clone();
        changed[Objects.requireNonNull(step.written()).slot()] = number;
        return changed;
    }

    private static long read(Value value, long[] slots) {
        return value.isConstant() ? value.range().min() : slots[value.slot()];
    }
}
