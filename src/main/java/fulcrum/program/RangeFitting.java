package fulcrum.program;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Gives each {@linkplain Script#inferred inferred} variable the least range that can be proved. Where that is no proof
 * that it keeps within its limit, the program checks, so that no driver meets a number larger than it has room for.
 */
public final class RangeFitting extends Rewriter {
    /** What a number that changes in play may be. */
    public static final Range LIMIT = new Range(-(1L << 50), 1L << 50);

    /** No trial lasts long enough for steps of this size to add up to the limit. */
    private static final long SMALL_STEP = 1L << 20;

    private static final long LARGEST_PRODUCT = 1L << 58;
    private static final long LARGEST_TERM = 1L << 59;

    /**
     * A range that a variable probably keeps to.
     *
     * @param earlier a narrower guess, whose passing is to be observed as {@link Bound#PASSED}
     */
    public record Guess(Range range, Optional<Range> earlier) {}

    private final Liveness liveness;
    private final RangeAnalysis ranges;
    private final Map<Variable, Guess> guesses;

    private RangeFitting(Program program, Map<Variable, Guess> guesses, Predicate<Step> counts) {
        super(new Script());
        this.guesses = guesses;
        liveness = new Liveness(program, counts);
        ranges = new RangeAnalysis(program, liveness, this::limit);
    }

    /** A draft, made ready for the drivers. */
    public static Program of(Program draft) {
        return new RangeFitting(draft, Map.of(), RangeFitting::hasEffect).rewrite(draft);
    }

    /** With no story, and narrower still. A trial that passes a guess exceeds the variable's {@link #boundOf bound}. */
    public static Program guessing(Program program, Map<Variable, Guess> guesses) {
        Predicate<Step> counts = step -> (hasEffect(step) && !(step instanceof Step.Say))
                || (step.written() instanceof Variable variable
                        && guesses.containsKey(variable)
                        && guesses.get(variable).earlier().isPresent());
        return new RangeFitting(program, guesses, counts).rewrite(program);
    }

    public static Bound boundOf(Variable variable) {
        return new Bound(variable.name());
    }

    /** What a user is told of a number that passes the limit. */
    public static String tooLarge(String what) {
        return "In some trials " + what + " grows past 1,000,000,000,000,000, the largest number that Fulcrum plays"
                + " with. Cap it, as in `x = min(x, 1000000)`.";
    }

    private static boolean hasEffect(Step step) {
        return step.mayStop() || step instanceof Step.Observe || step instanceof Step.Say;
    }

    private Range limit(Variable variable) {
        Guess guess = guesses.get(variable);
        return guess != null
                ? guess.range()
                : variable.isInferred() ? variable.range().within(LIMIT) : variable.range();
    }

    @Override
    boolean keeps(Step step) {
        return liveness.isNeeded(step) && (!(step instanceof Step.Nesting nesting) || ranges.isEntered(nesting));
    }

    @Override
    Range rangeOf(Variable variable) {
        Range held = ranges.of(variable);
        Guess guess = guesses.get(variable);
        // A check is cheapest where the range fills its binary digits.
        boolean reachesAnEnd = guess != null
                && (held.min() == guess.range().min()
                        || held.max() == guess.range().max());
        return guess != null && reachesAnEnd && held.width() == guess.range().width() ? guess.range() : held;
    }

    @Override
    void increase(Step.Increase step, Variable copy, Value amount) {
        Variable variable = step.variable();
        Guess guess = guesses.get(variable);
        boolean counted = guess != null && guess.earlier().isPresent();
        if (!counted
                && !(mayPassLimit(step, variable)
                        && (guess != null || amount.range().magnitude() > SMALL_STEP))) {
            copy.add(amount);
        } else if (!counted
                && guess != null
                && copy.range().equals(guess.range())
                && copy.range().fillsItsWidth()) {
            copy.add(amount, boundOf(variable));
        } else if (guess == null) {
            // Checked beside the sum, which stays one, so that the exact drivers can tally it.
            toStore(step, variable, compute(Operation.ADD, copy.now(), amount));
            copy.add(amount);
        } else {
            copy.set(toStore(step, variable, compute(Operation.ADD, copy.now(), amount)));
        }
    }

    @Override
    Value toStore(Step step, Variable variable, Value value) {
        Guess guess = guesses.get(variable);
        if (guess != null && guess.earlier().isPresent()) {
            script.when(isOutside(value, value.range(), guess.earlier().get()), () -> script.observe(Bound.PASSED));
        }
        if (mayPassLimit(step, variable)) {
            Step stop = guess == null
                    ? new Step.Overflow(value, tooLarge(variable.name()))
                    : new Step.Exceed(boundOf(variable), value);
            Range possible = Objects.requireNonNull(ranges.storedBy(step));
            script.when(isOutside(value, possible, limit(variable)), () -> script.add(stop));
        }
        return value.isConstant() ? value.narrowed(rangeOf(variable)) : value;
    }

    @Override
    Value compute(Operation operation, Value left, Value right) {
        long a = Math.max(1, left.range().magnitude());
        long b = Math.max(1, right.range().magnitude());
        if (operation == Operation.MULTIPLY && (double) a * b > LARGEST_PRODUCT) {
            long root = (long) Math.sqrt((double) LARGEST_PRODUCT);
            long forLeft = left.isConstant() ? a : Math.max(right.isConstant() ? 0 : root, LARGEST_PRODUCT / b);
            return limited(left, forLeft)
                    .combine(operation, limited(right, LARGEST_PRODUCT / Math.max(1, Math.min(a, forLeft))));
        }
        boolean adds = operation == Operation.ADD || operation == Operation.SUBTRACT;
        return adds
                ? limited(left, LARGEST_TERM).combine(operation, limited(right, LARGEST_TERM))
                : left.combine(operation, right);
    }

    private Value limited(Value value, long magnitude) {
        if (value.range().magnitude() <= magnitude) {
            return value;
        }
        Range range = new Range(-magnitude, magnitude);
        script.when(
                isOutside(value, value.range(), range),
                () -> script.add(new Step.Overflow(
                        value,
                        "In some trials a product or a sum grows too large to work out exactly. Cap the numbers in it,"
                                + " as in `x = min(x, 1000000)`.")));
        return value.narrowed(range);
    }

    private boolean mayPassLimit(Step step, Variable variable) {
        Range stored = ranges.storedBy(step);
        return variable.isInferred() && stored != null && !limit(variable).contains(stored);
    }

    private static Flag isOutside(Value value, Range possible, Range range) {
        Flag low = possible.min() < range.min() ? value.below(range.min()) : Flag.NO;
        return low.or(possible.max() > range.max() ? value.above(range.max()) : Flag.NO);
    }
}
