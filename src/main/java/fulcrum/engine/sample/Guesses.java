package fulcrum.engine.sample;

import fulcrum.engine.narrate.Pilot;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.RangeFitting;
import fulcrum.program.Step;
import fulcrum.program.TrialFailure;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How much room the sampler gives to the variables whose range could not be proved small, such as a count of rounds.
 * Every bit costs gates, so it guesses from a few trials, and the program checks the guess.
 */
record Guesses(Map<Variable, RangeFitting.Guess> byVariable, int misses) {
    /** The range of a variable that no pilot trial changed reaches this far, where it can. */
    private static final long UNSEEN = 15;

    /** A tail is allowed this many times its length from the median trial to the furthest. */
    private static final long TAIL = 4;

    /** After this many wrong guesses, all the others are doubted too. */
    private static final int FEW_MISSES = 2;

    static Guesses of(Program program) {
        List<Variable> inferred = new ArrayList<>();
        Step.forEach(program.steps(), step -> {
            if (step instanceof Step.Declare declare && declare.variable().isInferred()) {
                inferred.add(declare.variable());
            }
        });
        Map<Variable, RangeFitting.Guess> guesses = new LinkedHashMap<>();
        if (inferred.stream().anyMatch(variable -> width(variable.range()) > width(new Range(0, UNSEEN)))) {
            Pilot.ranges(program, inferred).forEach((variable, seen) -> {
                Range guess = guess(variable.range(), seen);
                // A check costs about as much as two more bits.
                if (width(guess) + 2 < width(variable.range())) {
                    guesses.put(variable, new RangeFitting.Guess(guess, Optional.empty()));
                }
            });
        }
        return new Guesses(guesses, 0);
    }

    Program applyTo(Program program) {
        return byVariable.isEmpty() ? program : RangeFitting.guessing(program, byVariable);
    }

    /** With more room, if it was one of these guesses that a trial passed. */
    Optional<Guesses> widened(Bound.Exceeded exceeded) {
        Map<Variable, RangeFitting.Guess> wider = new LinkedHashMap<>();
        boolean found = false;
        for (Map.Entry<Variable, RangeFitting.Guess> entry : byVariable.entrySet()) {
            Variable variable = entry.getKey();
            Range range = entry.getValue().range();
            boolean passed = RangeFitting.boundOf(variable).equals(exceeded.bound());
            if (passed && !variable.range().contains(exceeded.needed())) {
                throw new TrialFailure(RangeFitting.tooLarge(variable.name()));
            }
            Range reached = passed ? range.union(Range.of(exceeded.needed())) : range;
            long more = (reached.max() - reached.min() + 1) * (misses < FEW_MISSES ? 3 : 255);
            boolean doubted = misses >= FEW_MISSES;
            Range next = new Range(
                    reached.min() - (doubted || reached.min() < range.min() ? more : 0),
                    reached.max() + (doubted || reached.max() > range.max() ? more : 0));
            wider.put(
                    variable,
                    new RangeFitting.Guess(
                            next.within(variable.range()), passed ? Optional.of(range) : Optional.empty()));
            found |= passed;
        }
        return found ? Optional.of(new Guesses(wider, misses + 1)) : Optional.empty();
    }

    private static Range guess(Range proved, List<Range> seen) {
        if (seen.isEmpty()) {
            long middle = proved.clamp(0);
            return new Range(middle - UNSEEN * UNSEEN, middle + UNSEEN * UNSEEN).within(proved);
        }
        long[] lows = seen.stream().mapToLong(Range::min).sorted().toArray();
        long[] highs = seen.stream().mapToLong(Range::max).sorted().toArray();
        long least = lows[0];
        long most = highs[highs.length - 1];
        // What is spent is seldom spent past nothing.
        long low = least >= 0 ? 0 : least - TAIL * (lows[lows.length / 2] - least);
        long high = most + (least == most ? UNSEEN : TAIL * (most - highs[(highs.length - 1) / 2]));
        Range range = new Range(low, high).within(proved);
        long spare = (1L << width(range)) - 1 - (range.max() - range.min());
        long below = range.min() < 0 ? spare / 2 : 0;
        return new Range(range.min() - below, range.max() + spare - below).within(proved);
    }

    private static int width(Range range) {
        return Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min());
    }
}
