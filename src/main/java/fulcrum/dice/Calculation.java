package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.List;

/** Two rolls, made separately and then added, compared or otherwise combined. */
record Calculation(Term left, Operator operator, Term right) implements Term {
    @Override
    public Odds odds(Algebra algebra) {
        Odds a = left.odds(algebra);
        Odds b = right.odds(algebra);
        List<Double> extremes = operator.extremes(a.least(), a.greatest(), b.least(), b.greatest());
        return new Odds(
                combine(a.cutAt(Algebra.NEGLIGIBLE), b.cutAt(Algebra.NEGLIGIBLE), algebra),
                extremes.contains(Double.NEGATIVE_INFINITY),
                extremes.contains(Double.POSITIVE_INFINITY));
    }

    private Distribution combine(Distribution a, Distribution b, Algebra algebra) {
        if (operator == Operator.DIVIDED && b.chance(0) > 0) {
            throw divisionByZero();
        }
        return switch (operator) {
            case PLUS -> algebra.plus(a, b);
            case MINUS -> algebra.plus(a, algebra.map(b, outcome -> -outcome));
            default -> algebra.combine(a, b, operator::apply);
        };
    }

    @Override
    public int mostDice() {
        return Math.min(2, left.mostDice() + right.mostDice());
    }

    @Override
    public String words() {
        boolean runningTotal = adds() && left instanceof Calculation earlier && earlier.adds();
        return operator.words(runningTotal ? left.words() : left.wordsAsPart(), right.wordsAsPart());
    }

    @Override
    public boolean fractional() {
        return operator == Operator.DIVIDED_EXACTLY || right.fractional() || left.fractional();
    }

    static Refusal divisionByZero() {
        return new Refusal("it can divide by zero");
    }

    boolean adds() {
        return operator == Operator.PLUS || operator == Operator.MINUS;
    }
}
