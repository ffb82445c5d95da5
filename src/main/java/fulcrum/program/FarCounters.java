package fulcrum.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a program again on the guess that its counters of rounds never get as far as the limits that they are compared
 * with. Those comparisons then fold away. Each loop that counts gets a limit on laps within which the guess is sure to
 * hold, and a trial that wants more fails.
 */
public final class FarCounters extends Rewriter {
    /** A nearer limit is likely to be reached, and costs few states. */
    private static final long FEWEST_LAPS = 32;

    private static final long FARTHEST = 1L << 40;

    /** Leaves room for a comparison such as {@code round + 1 == limit}. */
    private static final long MARGIN = 4;

    /** @param counters for each variable of the original program that was guessed about, the one in its place */
    public record Guess(Program program, Map<Variable, Variable> counters) {}

    /** A variable that is only ever set to constants and added to. */
    private static final class Counter {
        /** The most that it is set to. */
        long start = -FARTHEST;

        /** The most that is added to it after that: outside loops, and in a lap of each. */
        long once;

        long perLap;
        boolean regular = true;
        final List<Step.Loop> loops = new ArrayList<>();
    }

    private final Map<Variable, Counter> counters = new LinkedHashMap<>();
    private final Map<Variable, Range> guessed = new LinkedHashMap<>();
    private final IdentityHashMap<Step.Loop, Long> limits = new IdentityHashMap<>();

    /** The steps that add a counter's last value to a total, by the counter. */
    private final Map<Variable, Step.Increase> totals = new LinkedHashMap<>();

    private FarCounters() {
        super(new Script());
    }

    /**
     * The program itself, with no counters, if there is nothing to guess.
     *
     * @param limitOf the highest value of a variable that the program can tell from those above it
     */
    public static Guess guess(Program program, ToLongFunction<Variable> limitOf) {
        FarCounters pass = new FarCounters();
        pass.survey(program.steps(), null, new HashSet<>(), Set.of());
        pass.counters.forEach((variable, counter) -> pass.consider(variable, counter, limitOf.applyAsLong(variable)));
        if (pass.guessed.isEmpty()) {
            return new Guess(program, Map.of());
        }
        Program rewritten = pass.rewrite(program);
        Map<Variable, Variable> copies = new LinkedHashMap<>();
        pass.guessed.keySet().stream()
                .filter(pass::hasCopy)
                .forEach(variable -> copies.put(variable, pass.variable(variable)));
        return new Guess(rewritten, copies);
    }

    /**
     * @param fresh the variables that are sure to have been set to a constant in this lap of the innermost loop
     * @param freshAtEntry likewise for the loop around that one, when this one begins
     */
    private void survey(List<Step> steps, Step.@Nullable Loop loop, Set<Variable> fresh, Set<Variable> freshAtEntry) {
        List<Variable> added = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.When when) {
                survey(when.body(), loop, fresh, freshAtEntry);
            } else if (step instanceof Step.Loop inner) {
                survey(inner.body(), inner, new HashSet<>(), fresh);
            } else if (step.written() instanceof Variable variable) {
                Counter counter = counters.computeIfAbsent(variable, unused -> new Counter());
                Range amount = step.reads().get(0).range();
                counter.regular &= amount.magnitude() < FARTHEST;
                if (!(step instanceof Step.Increase)) {
                    counter.regular &= amount.isSingle();
                    counter.start = Math.max(counter.start, amount.max());
                    if (fresh.add(variable)) {
                        added.add(variable);
                    }
                } else if (fresh.contains(variable)) {
                    counter.once += Math.max(0, amount.max());
                } else if (loop != null && freshAtEntry.contains(variable)) {
                    counter.perLap += Math.max(0, amount.max());
                    counter.loops.add(loop);
                } else {
                    counter.regular = false;
                }
            }
        }
        added.forEach(fresh::remove);
        findTotals(steps);
    }

    private void findTotals(List<Step> steps) {
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i) instanceof Step.Increase total
                    && steps.get(i - 1) instanceof Step.Load load
                    && total.amount().equals(load.result())
                    && onlyRises(load.variable(), total.variable(), steps.subList(0, i - 1))) {
                List<Step> later = new ArrayList<>();
                Step.forEach(steps.subList(i, steps.size()), later::add);
                if (later.stream().noneMatch(step -> load.variable().equals(step.written()))) {
                    totals.putIfAbsent(load.variable(), total);
                }
            }
        }
    }

    /** Whether these steps declare the counter and then only add to it, and have nothing to do with the total meanwhile. */
    private static boolean onlyRises(Variable counter, Variable total, List<Step> steps) {
        int declared = steps.size() - 1;
        while (declared >= 0
                && !(steps.get(declared) instanceof Step.Declare declare
                        && declare.variable().equals(counter))) {
            declared--;
        }
        List<Step> since = new ArrayList<>();
        Step.forEach(steps.subList(Math.max(0, declared), steps.size()), since::add);
        return declared >= 0
                && since.stream()
                        .noneMatch(step -> total.equals(step.written())
                                || step.reads().contains(total)
                                || (counter.equals(step.written())
                                        && (step instanceof Step.Store
                                                || step.reads().get(0).range().min() < 0)));
    }

    /** A total takes each of its counter's steps as it comes, since no state will hold the counter's last value. */
    @Override
    void rewrite(Step step) {
        Step.Increase total = guessed.containsKey(step.written()) ? totals.get(step.written()) : null;
        if (total != null) {
            variable(total.variable()).add(copy(step.reads().get(0)));
        }
        super.rewrite(step);
    }

    @Override
    boolean keeps(Step step) {
        return !(step instanceof Step.Increase)
                || guessed.keySet().stream().noneMatch(counter -> step.equals(totals.get(counter)));
    }

    private void consider(Variable variable, Counter counter, long limit) {
        if (!counter.regular || counter.perLap == 0 || limit < variable.range().min() || limit > FARTHEST) {
            return;
        }
        long laps = Math.min(Step.Loop.MOST_LAPS, (limit - MARGIN - counter.start - counter.once) / counter.perLap);
        if (laps >= FEWEST_LAPS) {
            guessed.put(variable, new Range(variable.range().min(), limit - MARGIN));
            counter.loops.forEach(loop -> limits.merge(loop, laps, Math::min));
        }
    }

    @Override
    Range rangeOf(Variable variable) {
        return guessed.getOrDefault(variable, variable.range());
    }

    @Override
    void loop(Step.Loop loop) {
        Long laps = limits.get(loop);
        if (laps == null || loop.limit() <= laps) {
            super.loop(loop);
            return;
        }
        Marker wantsMore = script.marker("wants another lap", Flag.NO);
        script.loop(laps, "", copy(loop.condition()), () -> {
            rewrite(loop.body());
            wantsMore.set(new Flag(copy(loop.again())));
            return copy(loop.again());
        });
        script.when(
                wantsMore,
                () -> script.fail("A trial went on for more than " + laps + " rounds, which perfect play had"
                        + " counted as impossible. Set the limit on rounds to 32 or less."));
    }
}
