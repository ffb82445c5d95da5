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
     */
    record Term(double weight, Amount amount, Value factor) {
        boolean isProduct() {
            return !factor.isConstant();
        }
    }

    /** Past this many terms a value stays whole, so that shared parts are not unfolded without end. */
    private static final int MOST_TERMS = 4096;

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
            unfold(metric.numerator(), 1.0 / metric.denominator(), Value.ONE, definitions, terms);
            sums.add(new WeightedSum(List.copyOf(terms)));
        });
        return sums;
    }

    WeightedSum plus(double weight, WeightedSum other) {
        Stream<Term> more = other.terms.stream().map(term -> new Term(weight * term.weight, term.amount, term.factor));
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
            sum += term.weight() * read(term.amount(), registers) * read(term.factor(), registers);
        }
        return sum;
    }

    private static long read(Amount amount, long[] registers) {
        return amount.slot() < 0 ? amount.range().min() : registers[amount.slot()];
    }

    private static void unfold(
            Value value, double weight, Value factor, Map<Value, Step> definitions, List<Term> terms) {
        Step step = terms.size() < MOST_TERMS ? definitions.get(value) : null;
        if (step instanceof Step.Load load) {
            terms.add(new Term(weight, load.variable(), factor));
        } else if (step instanceof Step.Compute sum
                && (sum.operation() == Operation.ADD || sum.operation() == Operation.SUBTRACT)) {
            unfold(sum.left(), weight, factor, definitions, terms);
            unfold(sum.right(), sum.operation() == Operation.ADD ? weight : -weight, factor, definitions, terms);
        } else if (step instanceof Step.Compute product
                && product.operation() == Operation.MULTIPLY
                && (product.left().isConstant() || product.right().isConstant())) {
            Value constant = product.left().isConstant() ? product.left() : product.right();
            Value other = product.left().isConstant() ? product.right() : product.left();
            unfold(other, weight * constant.range().min(), factor, definitions, terms);
        } else if (step instanceof Step.Compute product
                && product.operation() == Operation.MULTIPLY
                && factor.isConstant()) {
            unfold(product.left(), weight, product.right(), definitions, terms);
        } else {
            terms.add(new Term(weight, value, factor));
        }
    }
}
