package fulcrum.engine.exact;

import fulcrum.program.Amount;
import fulcrum.program.Operation;
import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A metric as a weighted sum. The mean of a sum needs only the mean of each term, not how they vary together. */
record WeightedSum(List<Term> terms) {
    /**
     * A variable here stands for what it holds at the end of the trial.
     *
     * @param factor multiplies it too, and is held in full by the final states
     * @param divides whether the factor divides it instead
     */
    record Term(double weight, Amount amount, Value factor, boolean divides) {
        /** What a final state multiplies the amount by. */
        double scaleIn(long[] registers) {
            return divides ? weight / read(factor, registers) : weight * read(factor, registers);
        }

        Term weighed(double times) {
            return new Term(weight * times, amount, factor, divides);
        }

        Term of(Amount other) {
            return new Term(weight, other, factor, divides);
        }

        boolean isProduct() {
            return !factor.isConstant();
        }
    }

    /** Past this many terms a value stays whole, so that shared parts are not unfolded without end. */
    private static final int MOST_TERMS = 4096;

    /** A quotient that is rounded to so small a part of its metric may as well be exact. */
    private static final double FINE_GRAIN = 2e-9;

    static List<WeightedSum> ofMetrics(Program program) {
        Map<Value, Step> definitions = new HashMap<>();
        Set<Variable> writtenLater = new HashSet<>();
        for (int i = program.steps().size() - 1; i >= 0; i--) {
            Step step = program.steps().get(i);
            if (step instanceof Step.Compute compute) {
                definitions.put(compute.result(), step);
            } else if (step instanceof Step.Load load && !writtenLater.contains(load.variable())) {
                definitions.put(load.result(), step);
            }
            Step.forEach(List.of(step), inner -> {
                if (inner.changed() != null) {
                    writtenLater.add(inner.changed());
                }
            });
        }
        List<WeightedSum> sums = new ArrayList<>();
        program.metrics().forEach(metric -> {
            List<Term> terms = new ArrayList<>();
            unfold(new Term(1.0 / metric.denominator(), metric.numerator(), Value.ONE, false), definitions, terms);
            sums.add(new WeightedSum(List.copyOf(terms)));
        });
        return sums;
    }

    WeightedSum plus(double weight, WeightedSum other) {
        Stream<Term> more = other.terms.stream().map(term -> term.weighed(weight));
        return new WeightedSum(Stream.concat(terms.stream(), more).toList());
    }

    /** The amounts in which a gain has no fixed worth: it may be lost when they are set anew, or a factor scales it. */
    List<Amount> valuedAtTheEnd(Program program) {
        Set<Amount> stored = new HashSet<>();
        Step.forEach(program.steps(), step -> {
            if (step instanceof Step.Store store) {
                stored.add(store.variable());
            }
        });
        return terms.stream()
                .filter(term -> term.isProduct() || stored.contains(term.amount()))
                .map(Term::amount)
                .toList();
    }

    /** The weight that it gives to the variable in this register. */
    double weightOf(int register) {
        return terms.stream()
                .filter(term -> term.amount().slot() == register)
                .mapToDouble(Term::weight)
                .sum();
    }

    /** The part of it that a final state holds. A mere tally's register stays 0. */
    double heldIn(long[] registers) {
        double sum = 0;
        for (Term term : terms) {
            sum += term.scaleIn(registers) * read(term.amount(), registers);
        }
        return sum;
    }

    private static long read(Amount amount, long[] registers) {
        return amount.slot() < 0 ? amount.range().min() : registers[amount.slot()];
    }

    private static void unfold(Term term, Map<Value, Step> definitions, List<Term> terms) {
        Step step = terms.size() < MOST_TERMS ? definitions.get(term.amount()) : null;
        List<Term> parts = step instanceof Step.Compute compute ? partsOf(term, compute, definitions) : List.of();
        parts.forEach(part -> unfold(part, definitions, terms));
        if (parts.isEmpty()) {
            terms.add(step instanceof Step.Load load ? term.of(load.variable()) : term);
        }
    }

    /** None if it must stay whole. */
    private static List<Term> partsOf(Term term, Step.Compute step, Map<Value, Step> definitions) {
        Value left = step.left();
        Value right = step.right();
        return switch (step.operation()) {
            case ADD -> List.of(term.of(left), term.of(right));
            case SUBTRACT -> List.of(term.of(left), term.of(right).weighed(-1));
            case MULTIPLY -> {
                if (left.isConstant() || right.isConstant()) {
                    long constant = (left.isConstant() ? left : right).range().min();
                    yield List.of(term.of(left.isConstant() ? right : left).weighed((double) constant));
                }
                yield term.isProduct() ? List.of() : List.of(new Term(term.weight(), left, right, false));
            }
            case DIVIDE ->
                !term.isProduct()
                                && Math.abs(term.weight()) < FINE_GRAIN
                                && right.range().min() > 0
                                && definitions.get(left) instanceof Step.Compute sum
                                && sum.operation() == Operation.ADD
                                && definitions.get(sum.right()) instanceof Step.Compute half
                                && isHalf(half, right)
                        ? List.of(new Term(term.weight(), sum.left(), right, true))
                        : List.of();
            default -> List.of();
        };
    }

    /** Half the divisor is added to round to the nearest. */
    private static boolean isHalf(Step.Compute step, Value divisor) {
        return step.operation() == Operation.DIVIDE
                && step.left().equals(divisor)
                && step.right().isConstant()
                && step.right().range().min() == 2;
    }
}
