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

/** A metric as a weighted sum. The mean of a sum needs only the mean of each term, not how they vary together. */
record Sum(List<Term> terms) {
    /** A variable here stands for what it holds at the end of the trial. */
    record Term(double weight, Amount amount) {}

    /** Past this many terms a value stays whole, so that shared parts are not unfolded without end. */
    private static final int MOST_TERMS = 4096;

    static List<Sum> ofMetrics(Program program) {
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
        List<Sum> sums = new ArrayList<>();
        program.metrics().forEach(metric -> {
            List<Term> terms = new ArrayList<>();
            unfold(metric.numerator(), 1.0 / metric.denominator(), definitions, terms);
            sums.add(new Sum(List.copyOf(terms)));
        });
        return sums;
    }

    /** Its variables that are ever set rather than added to. A gain in one of those may yet be lost. */
    List<Amount> variablesSetAnew(Program program) {
        Set<Amount> stored = new HashSet<>();
        Step.forEach(program.steps(), step -> {
            if (step instanceof Step.Store store) {
                stored.add(store.variable());
            }
        });
        return terms.stream().map(Term::amount).filter(stored::contains).toList();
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
            Amount amount = term.amount();
            sum += term.weight() * (amount.slot() < 0 ? amount.range().min() : registers[amount.slot()]);
        }
        return sum;
    }

    private static void unfold(Value value, double weight, Map<Value, Step> definitions, List<Term> terms) {
        Step step = terms.size() < MOST_TERMS ? definitions.get(value) : null;
        if (step instanceof Step.Load load) {
            terms.add(new Term(weight, load.variable()));
        } else if (step instanceof Step.Compute sum
                && (sum.operation() == Operation.ADD || sum.operation() == Operation.SUBTRACT)) {
            unfold(sum.left(), weight, definitions, terms);
            unfold(sum.right(), sum.operation() == Operation.ADD ? weight : -weight, definitions, terms);
        } else if (step instanceof Step.Compute product
                && product.operation() == Operation.MULTIPLY
                && (product.left().isConstant() || product.right().isConstant())) {
            Value factor = product.left().isConstant() ? product.left() : product.right();
            Value other = product.left().isConstant() ? product.right() : product.left();
            unfold(other, weight * factor.range().min(), definitions, terms);
        } else {
            terms.add(new Term(weight, value));
        }
    }
}
