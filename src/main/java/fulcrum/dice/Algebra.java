package fulcrum.dice;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Arithmetic on independent distributions, within one roll's budget. Sums are convolved directly: a Fourier transform
 * would be quicker for the very largest, but would bury every chance under 1e-16 in its rounding noise.
 */
final class Algebra {
    /**
     * Where an endless tail is cut on the way to a result. The result's own tail is cut at about the square root of
     * this, so even its last chances lack nothing that a double could show.
     */
    static final double NEGLIGIBLE = 1e-34;

    /** What it costs, in steps, to visit one outcome outside the tight loop of a sum. */
    private static final double VISIT = 20;

    /** A result is charged this much for each number in its range, which also caps the memory that a roll can hold. */
    private static final double HOLD = 200;

    /** A bell curve underflows about 37 standard deviations either side of its mean. */
    private static final double DEVIATIONS_HELD = 74;

    private final RollBudget budget = new RollBudget();

    RollBudget budget() {
        return budget;
    }

    static Distribution certain(int outcome) {
        return Distribution.of(outcome, 1);
    }

    Distribution map(Distribution source, IntUnaryOperator function) {
        budget.spend(VISIT * source.width());
        Weights mapped = new Weights();
        source.outcomes().forEach(outcome -> mapped.add(function.applyAsInt(outcome), source.chance(outcome)));
        budget.spend(HOLD * mapped.width());
        return mapped.distribution();
    }

    /** The distribution given that the outcome passes a test, which some outcome must. */
    Distribution given(Distribution source, IntPredicate test) {
        budget.spend(VISIT * source.width());
        Weights passed = new Weights();
        source.outcomes().filter(test).forEach(outcome -> passed.add(outcome, source.chance(outcome)));
        return passed.distribution();
    }

    Distribution either(double firstChance, Distribution first, double secondChance, Distribution second) {
        budget.spend(VISIT * (first.width() + second.width()));
        Weights mixed = new Weights();
        mixed.add(first, 0, firstChance);
        mixed.add(second, 0, secondChance);
        return mixed.distribution();
    }

    Distribution combine(Distribution left, Distribution right, DoubleBinaryOperator operator) {
        int[] lefts = left.outcomes().toArray();
        int[] rights = right.outcomes().toArray();
        budget.spend(VISIT / 2 * lefts.length * rights.length);
        Weights combined = new Weights();
        for (int a : lefts) {
            for (int b : rights) {
                combined.add((long) operator.applyAsDouble(a, b), left.chance(a) * right.chance(b));
            }
        }
        budget.spend(HOLD * combined.width());
        return combined.distribution();
    }

    Distribution plus(Distribution left, Distribution right) {
        Distribution narrow = left.width() <= right.width() ? left : right;
        Distribution wide = left.width() <= right.width() ? right : left;
        int[] shifts = narrow.outcomes().toArray();
        budget.spend((shifts.length + VISIT) * wide.width());
        Weights sum = new Weights();
        for (int shift : shifts) {
            sum.add(wide, shift, narrow.chance(shift));
        }
        return sum.distribution();
    }

    /** The sum of {@code count} rolls of {@code each}, by repeated doubling. */
    Distribution sum(int count, Distribution each) {
        if (count <= 1) {
            return count == 0 ? certain(0) : each;
        }
        double halfWidth = widthOfSum(count / 2, each);
        RollLimits.checkResults(0, widthOfSum(count, each) - 1);
        // The last doubling costs the most, and those before it a third as much again.
        budget.foresee(4.0 / 3 * halfWidth * halfWidth * density(each));
        Distribution half = sum(count / 2, each);
        Distribution doubled = plus(half, half);
        return count % 2 == 0 ? doubled : plus(doubled, each);
    }

    /** The sum of a rolled number of rolls of {@code each}. */
    Distribution sum(Distribution count, Distribution each) {
        budget.foresee((count.width() - 1) * (each.outcomes().count() + VISIT) * widthOfSum(count.max(), each) / 2);
        Weights mixed = new Weights();
        Distribution sum = sum(count.min(), each);
        mixed.add(sum, 0, count.chance(count.min()));
        for (int rolls = count.min() + 1; rolls <= count.max(); rolls++) {
            sum = plus(sum, each);
            mixed.add(sum, 0, count.chance(rolls));
        }
        return mixed.distribution();
    }

    /** The number of hits before the first miss. */
    Distribution streak(double hit) {
        budget.spend(VISIT * Math.log(NEGLIGIBLE) / Math.log(hit));
        Weights lengths = new Weights();
        double weight = 1;
        for (int length = 0; weight >= NEGLIGIBLE; length++) {
            lengths.add(length, weight);
            weight *= hit;
        }
        return lengths.distribution();
    }

    /** The number of hits in so many tries. Both chances are given, as taking one from 1 would lose digits. */
    Distribution binomial(int tries, double hit, double miss) {
        if (miss == 0) {
            return certain(tries);
        }
        // Outwards from the likeliest count, so that nothing overflows.
        int mode = Math.min(tries, (int) ((tries + 1) * hit / (hit + miss)));
        Weights hits = new Weights();
        double weight = 1;
        for (int count = mode; weight >= Weights.UNDERFLOW; count++) {
            hits.add(count, weight);
            weight *= hit / miss * (tries - count) / (count + 1);
        }
        weight = 1;
        for (int count = mode; count > 0 && weight >= Weights.UNDERFLOW; count--) {
            weight *= miss / hit * count / (tries - count + 1);
            hits.add(count - 1, weight);
        }
        budget.spend(VISIT * hits.width());
        return hits.distribution();
    }

    /** Drops the lowest outcomes while together they are less likely than {@code below}, and likewise the highest. */
    static Distribution cut(Distribution source, double below, double above) {
        int least = source.lowEnd(below);
        int from = least - source.min();
        return Distribution.of(
                least, Arrays.copyOfRange(source.chances(), from, source.highEnd(above) - source.min() + 1));
    }

    private static double widthOfSum(int count, Distribution each) {
        double bell = DEVIATIONS_HELD * each.standardDeviation() * Math.sqrt(count);
        return 1 + Math.min(bell, count * (each.width() - 1.0));
    }

    /** The share of the numbers in a distribution's range that can come up. */
    private static double density(Distribution source) {
        return (double) source.outcomes().count() / source.width();
    }
}
