package fulcrum.dice;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * The odds of a calculation within {@code floor}, {@code ceil} or {@code round}, where a division keeps its fraction.
 *
 * @param least the lowest result, or infinite where an endless tail has been cut; likewise {@code greatest}
 */
record FractionalOdds(Map<Fraction, Double> chances, double least, double greatest) {
    /** What it costs, in steps, to reduce one fraction and find it in a map. */
    private static final double VISIT = 300;

    /** An entry of the map takes as much memory as this many plain chances. */
    private static final long ENTRY = 12;

    static FractionalOdds of(Term term, Algebra algebra) {
        if (term instanceof Calculation calculation && term.fractional()) {
            return of(calculation.left(), algebra)
                    .combine(calculation.operator(), of(calculation.right(), algebra), algebra);
        }
        if (term instanceof Term.Negation negation && term.fractional()) {
            return of(new Calculation(new Term.Constant(0), Operator.MINUS, negation.operand()), algebra);
        }
        Odds odds = term.odds(algebra);
        Distribution whole = odds.cutAt(Algebra.NEGLIGIBLE);
        RollLimits.checkHeld(ENTRY * whole.outcomes().count());
        algebra.budget().spend(VISIT * whole.outcomes().count());
        Map<Fraction, Double> chances = new LinkedHashMap<>();
        whole.outcomes().forEach(outcome -> chances.put(Fraction.whole(outcome), whole.chance(outcome)));
        return new FractionalOdds(chances, odds.least(), odds.greatest());
    }

    Odds rounded(ToLongFunction<Fraction> rounding) {
        Weights whole = new Weights();
        chances.forEach((ratio, chance) -> whole.add(rounding.applyAsLong(ratio), chance));
        return new Odds(whole.distribution(), Double.isInfinite(least), Double.isInfinite(greatest));
    }

    private FractionalOdds combine(Operator operator, FractionalOdds right, Algebra algebra) {
        if (operator == Operator.DIVIDED_EXACTLY && right.chances.containsKey(Fraction.whole(0))) {
            throw Calculation.divisionByZero();
        }
        algebra.budget().spend(VISIT * chances.size() * right.chances.size());
        Map<Fraction, Double> combined = new LinkedHashMap<>();
        chances.forEach((a, chance) -> {
            right.chances.forEach((b, other) -> combined.merge(a.apply(operator, b), chance * other, Double::sum));
            RollLimits.checkHeld(ENTRY * combined.size());
        });
        List<Double> extremes = operator.extremes(least, greatest, right.least, right.greatest);
        DoubleSummaryStatistics results =
                combined.keySet().stream().mapToDouble(Fraction::value).summaryStatistics();
        return new FractionalOdds(
                combined,
                extremes.contains(Double.NEGATIVE_INFINITY) ? Double.NEGATIVE_INFINITY : results.getMin(),
                extremes.contains(Double.POSITIVE_INFINITY) ? Double.POSITIVE_INFINITY : results.getMax());
    }
}
