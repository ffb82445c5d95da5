package fulcrum.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds a range for each variable, by interval analysis (Cousot and Cousot, 1977): it plays the program on ranges in
 * place of numbers, narrows them by the conditions that it passes, and widens what keeps growing in a loop.
 */
final class RangeAnalysis {
    private static final int PASSES_BEFORE_WIDENING = 2;
    private static final int PASSES_BEFORE_GIVING_UP = 5;
    private static final int NARROWING_PASSES = 2;
    private static final int DEEPEST_CONDITION = 12;

    private record Undo(Amount amount, @Nullable Range before, boolean wrote) {}

    private final Liveness liveness;
    private final Function<Variable, Range> limits;
    private final @Nullable Range[] now;
    private final @Nullable Range[] held;
    private final Step.@Nullable Defining[] definitions;
    /** For a variable, when it was last written; for a value, when it was loaded. */
    private final int[] times;

    private final List<Undo> trail = new ArrayList<>();
    /** What the variables that each loop changes hold when it goes round again. */
    private final IdentityHashMap<Step, Map<Variable, Range>> nextLaps = new IdentityHashMap<>();

    private final IdentityHashMap<Step, Range> stored = new IdentityHashMap<>();
    private final Set<Step> entered = Collections.newSetFromMap(new IdentityHashMap<>());
    private Range initials = Range.of(0);
    private int clock;
    private int passes;
    private boolean growing = true;
    private boolean grew;

    /** @param limits what each variable is promised, or will be checked, to stay within */
    RangeAnalysis(Program program, Liveness liveness, Function<Variable, Range> limits) {
        this.liveness = liveness;
        this.limits = limits;
        now = new Range[program.slots()];
        held = new Range[program.slots()];
        definitions = new Step.Defining[program.slots()];
        times = new int[program.slots()];
        do {
            pass(program);
        } while (grew);
        growing = false;
        for (int i = 0; i <= NARROWING_PASSES && !nextLaps.isEmpty(); i++) {
            pass(program);
        }
    }

    /** All that the variable can hold. */
    Range of(Variable variable) {
        Range range = held[variable.slot()];
        return range != null ? range : limits.apply(variable);
    }

    /** What this step can put in its variable, limits aside. Null if no trial reaches it. */
    @Nullable
    Range storedBy(Step step) {
        return stored.get(step);
    }

    boolean isEntered(Step.Nesting step) {
        return entered.contains(step);
    }

    private void pass(Program program) {
        grew = false;
        passes++;
        Arrays.fill(now, null);
        Arrays.fill(held, null);
        trail.clear();
        stored.clear();
        entered.clear();
        play(program.steps());
    }

    /** Whether a trial can get to their end. */
    private boolean play(List<Step> steps) {
        for (Step step : liveness.neededAmong(steps)) {
            if (step instanceof Step.Defining defining) {
                int slot = defining.result().slot();
                now[slot] = resultOf(defining).within(defining.result().range());
                definitions[slot] = defining;
                times[slot] = clock;
            } else if (step instanceof Step.Declare declare) {
                initials = declare.initial().isConstant()
                        ? union(initials, declare.initial().range())
                        : initials;
                store(step, declare.variable(), range(declare.initial()));
            } else if (step instanceof Step.Store store) {
                store(step, store.variable(), range(store.value()));
            } else if (step instanceof Step.Increase add) {
                store(step, add.variable(), Operation.ADD.bounds(range(add.variable()), range(add.amount())));
            } else if (step instanceof Step.When when) {
                branch(when);
            } else if (step instanceof Step.Loop loop) {
                loop(loop);
            } else if (step instanceof Step.Stop) {
                return false;
            }
        }
        return true;
    }

    private Range resultOf(Step.Defining step) {
        if (step instanceof Step.Compute compute) {
            return compute.operation().bounds(range(compute.left()), range(compute.right()));
        } else if (step instanceof Step.Load load) {
            return range(load.variable());
        } else if (step instanceof Step.Select select) {
            Range ifTrue = rangeIf(select.condition(), true, select.ifTrue());
            Range ifFalse = rangeIf(select.condition(), false, select.ifFalse());
            return ifTrue == null
                    ? Objects.requireNonNullElse(ifFalse, step.result().range())
                    : union(ifTrue, ifFalse);
        } else if (step instanceof Step.Roll roll) {
            return Step.Roll.outcomes(roll.dice(), range(roll.which()));
        }
        return step.result().range();
    }

    private @Nullable Range rangeIf(Value condition, boolean holds, Value value) {
        int mark = trail.size();
        Range range = assume(condition, Range.of(holds ? 1 : 0), DEEPEST_CONDITION / 4) ? range(value) : null;
        undo(mark);
        return range;
    }

    private void store(Step step, Variable variable, Range value) {
        stored.put(step, value);
        Range kept = value.within(limits.apply(variable));
        held[variable.slot()] = union(kept, held[variable.slot()]);
        set(variable, kept, true);
    }

    private void branch(Step.When when) {
        int mark = trail.size();
        boolean returns = assume(when.condition(), true) && enter(when);
        Map<Variable, Range> inside = returns ? writtenSince(mark) : Map.of();
        undo(mark);
        boolean skipped = assume(when.condition(), false);
        if (returns) {
            inside.replaceAll((variable, range) -> skipped ? union(range, now[variable.slot()]) : range);
            undo(mark);
            inside.forEach((variable, range) -> set(variable, range, true));
        }
    }

    private void loop(Step.Loop loop) {
        int mark = trail.size();
        Map<Variable, Range> next = nextLaps.computeIfAbsent(loop, unused -> new LinkedHashMap<>());
        Map<Variable, Range> after = new LinkedHashMap<>();
        if (assume(loop.condition(), true)) {
            next.forEach((variable, range) -> set(variable, union(range, now[variable.slot()]), true));
            if (enter(loop)) {
                after = writtenSince(mark);
                Map<Variable, Range> again = assume(loop.again(), true) ? writtenSince(mark) : Map.of();
                undo(mark);
                again.forEach((variable, range) -> goRound(next, variable, range));
            }
        }
        undo(mark);
        after.forEach((variable, range) -> set(variable, union(range, now[variable.slot()]), true));
    }

    private void goRound(Map<Variable, Range> next, Variable variable, Range range) {
        Range before = next.get(variable);
        if (now[variable.slot()] == null) {
            return;
        }
        if (!growing || before == null) {
            grew |= before == null;
            next.put(variable, range);
        } else if (!before.contains(range)) {
            grew = true;
            // What is handed from one character to another seldom passes what any of them starts with.
            Range far =
                    passes > PASSES_BEFORE_GIVING_UP || (passes > PASSES_BEFORE_WIDENING && !initials.contains(range))
                            ? limits.apply(variable)
                            : passes > PASSES_BEFORE_WIDENING ? initials.within(limits.apply(variable)) : range;
            next.put(
                    variable,
                    new Range(
                            range.min() < before.min() ? far.min() : before.min(),
                            range.max() > before.max() ? far.max() : before.max()));
        }
    }

    private boolean enter(Step.Nesting step) {
        entered.add(step);
        return play(step.body());
    }

    private boolean assume(Value condition, boolean holds) {
        return assume(condition, Range.of(holds ? 1 : 0), DEEPEST_CONDITION);
    }

    /** Narrows the value, and those that it was worked out from. False if it cannot be in that range. */
    private boolean assume(Value value, Range wanted, int depth) {
        Range known = range(value);
        if (!known.overlaps(wanted) || wanted.contains(known)) {
            return known.overlaps(wanted);
        }
        Range range = known.within(wanted);
        set(value, range, false);
        Step.Defining step = definitions[value.slot()];
        if (step instanceof Step.Load load && times[load.variable().slot()] <= times[value.slot()]) {
            Range current = range(load.variable());
            set(load.variable(), current.within(range), false);
            return current.overlaps(range);
        }
        if (depth > 0 && step instanceof Step.Select select) {
            boolean mayBeTrue = range(select.ifTrue()).overlaps(range);
            return mayBeTrue == range(select.ifFalse()).overlaps(range)
                    || (assume(select.condition(), Range.of(mayBeTrue ? 1 : 0), depth - 1)
                            && assume(mayBeTrue ? select.ifTrue() : select.ifFalse(), range, depth - 1));
        }
        if (depth == 0 || !(step instanceof Step.Compute compute)) {
            return true;
        }
        Operation operation = compute.operation();
        return assume(
                        compute.left(),
                        operation.operand(range, range(compute.left()), range(compute.right()), true),
                        depth - 1)
                && assume(
                        compute.right(),
                        operation.operand(range, range(compute.right()), range(compute.left()), false),
                        depth - 1);
    }

    private Range range(Amount amount) {
        Range range = amount.slot() < 0 ? null : now[amount.slot()];
        return range != null ? range : amount.range();
    }

    private void set(Amount amount, Range range, boolean wrote) {
        trail.add(new Undo(amount, now[amount.slot()], wrote));
        now[amount.slot()] = range;
        if (wrote) {
            times[amount.slot()] = ++clock;
        }
    }

    private Map<Variable, Range> writtenSince(int mark) {
        Map<Variable, Range> written = new LinkedHashMap<>();
        Set<Variable> local = new HashSet<>();
        for (Undo undo : trail.subList(mark, trail.size())) {
            if (undo.wrote() && undo.amount() instanceof Variable variable) {
                if (undo.before() == null) {
                    local.add(variable);
                } else if (!local.contains(variable)) {
                    written.put(variable, range(variable));
                }
            }
        }
        return written;
    }

    private void undo(int mark) {
        while (trail.size() > mark) {
            Undo undo = trail.remove(trail.size() - 1);
            now[undo.amount().slot()] = undo.before();
        }
    }

    private static Range union(Range range, @Nullable Range other) {
        return other == null || range.contains(other) ? range : range.union(other);
    }
}
