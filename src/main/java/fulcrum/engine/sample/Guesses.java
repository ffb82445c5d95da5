package fulcrum.engine.sample;

import fulcrum.engine.narrate.Pilot;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.RangeFitting;
import fulcrum.program.RangeFitting.Guess;
import fulcrum.program.Step;
import fulcrum.program.TrialFailure;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How much room the sampler gives to the variables whose range could not be proved small, such as a count of rounds.
 * Every bit costs gates, so it guesses from a few trials, and the program checks the guess. Variables of one name, such
 * as a field of identical characters, are judged together.
 */
record Guesses(Map<Variable, Guess> byVariable, int misses) {
    /** The range of a variable that no pilot trial changed reaches this far, where it can. */
    private static final long UNSEEN = 31;

    /** A variable this narrow is not worth a guess. */
    private static final int FEW_BITS = 4;

    /** A tail is allowed this many times its length in the furthest tenth of the trials. */
    private static final long TAIL = 3;

    /** A few trials say little of a small count's tail, and a wrong guess costs far more than a spare bit. */
    private static final long LEAST_MARGIN = 12;

    /** After this many wrong guesses, each further one casts doubt on all the others. */
    private static final int FEW_MISSES = 3;

    static Guesses of(Program program) {
        return new Guesses(Map.of(), 0).renewed(program);
    }

    /** For the same trial written again, with no less room than these give to the variables of each name. */
    Guesses renewed(Program program) {
        Map<String, Range> earlier = new HashMap<>();
        byVariable.forEach((variable, guess) -> earlier.merge(variable.name(), guess.range(), Range::union));
        List<Variable> inferred = new ArrayList<>();
        Step.forEach(program.steps(), step -> {
            if (step instanceof Step.Declare declare && declare.variable().isInferred()) {
                inferred.add(declare.variable());
            }
        });
        Map<Variable, Guess> guesses = new LinkedHashMap<>();
        if (inferred.stream().anyMatch(variable -> variable.range().width() > FEW_BITS)) {
            Map<String, List<Range>> byName = new HashMap<>();
            Pilot.ranges(program, inferred)
                    .forEach((variable, seen) -> byName.computeIfAbsent(variable.name(), unused -> new ArrayList<>())
                            .addAll(seen));
            Map<String, Range> likely = new HashMap<>();
            for (Variable variable : inferred) {
                Range seen =
                        likely.computeIfAbsent(variable.name(), name -> likely(byName.getOrDefault(name, List.of())));
                Range guess = filled(seen.union(earlier.getOrDefault(variable.name(), seen)), variable.range());
                // A check costs about as much as two more bits.
                if (guess.width() + 2 < variable.range().width()) {
                    guesses.put(variable, new Guess(guess, Optional.empty()));
                }
            }
        }
        return new Guesses(guesses, misses);
    }

    Program applyTo(Program program) {
        return byVariable.isEmpty() ? program : RangeFitting.guessing(program, byVariable);
    }

    /** With more room, if it was one of these guesses that a trial passed. */
    Optional<Guesses> widened(Bound.Exceeded exceeded) {
        List<Variable> passed = byVariable.keySet().stream()
                .filter(variable -> RangeFitting.boundOf(variable).equals(exceeded.bound()))
                .toList();
        if (passed.isEmpty()) {
            return Optional.empty();
        }
        if (passed.stream().noneMatch(variable -> variable.range().contains(exceeded.needed()))) {
            throw new TrialFailure(RangeFitting.tooLarge(passed.get(0).name()));
        }
        Map<Variable, Guess> wider = new LinkedHashMap<>();
        byVariable.forEach((variable, guess) -> {
            Range range = guess.range();
            boolean own = RangeFitting.boundOf(variable).equals(exceeded.bound());
            Range reached = own ? range.union(Range.of(variable.range().clamp(exceeded.needed()))) : range;
            long span = reached.max() - reached.min() + 1;
            long more = own ? span * (guess.earlier().isPresent() ? 255 : 1) : misses < FEW_MISSES ? 0 : span;
            boolean downwards = own ? reached.min() < range.min() : range.min() < 0;
            Range next =
                    new Range(reached.min() - (downwards ? more : 0), reached.max() + (own && downwards ? 0 : more));
            wider.put(variable, new Guess(filled(next, variable.range()), own ? Optional.of(range) : Optional.empty()));
        });
        return Optional.of(new Guesses(wider, misses + 1));
    }

    /** @param seen what it held in each trial */
    private static Range likely(List<Range> seen) {
        if (seen.isEmpty()) {
            return new Range(-UNSEEN * UNSEEN, UNSEEN * UNSEEN);
        }
        long[] lows = seen.stream().mapToLong(range -> -range.min()).sorted().toArray();
        long[] highs = seen.stream().mapToLong(Range::max).sorted().toArray();
        long least = -lows[lows.length - 1];
        long most = highs[highs.length - 1];
        long span = most - Math.min(0, least);
        // What is spent is seldom spent past nothing.
        return new Range(
                least >= 0 ? 0 : least - margin(lows, span), most + (least == most ? UNSEEN : margin(highs, span)));
    }

    /** An extreme that all but a tenth of the trials reach is a limit of the rules. Any other is only the longest tail so far. */
    private static long margin(long[] extremes, long span) {
        long furthest = extremes[extremes.length - 1];
        long tail = furthest - extremes[Math.max(0, extremes.length - 1 - (extremes.length + 9) / 10)];
        return extremes[extremes.length / 10] == furthest ? 0 : Math.max(span / 2 + LEAST_MARGIN, TAIL * tail);
    }

    /** With all the room that its binary digits have, but none that is proved to be of no use. */
    private static Range filled(Range wanted, Range proved) {
        Range range = wanted.within(proved);
        long spare = (1L << range.width()) - 1 - (range.max() - range.min());
        long below = range.min() < 0
                ? Math.min(range.min() - proved.min(), Math.max(spare / 2, range.max() + spare - proved.max()))
                : 0;
        return new Range(range.min() - below, range.max() + spare - below)
                .within(proved.union(
                        new Range(proved.min(), Math.min(RangeFitting.LIMIT.max(), proved.max() + spare))));
    }
}
