package fulcrum.engine.exact;

import fulcrum.program.Amount;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How much of each number can change the course of a trial: none of it, all of it, or only up to a ceiling, as with
 * damage once no roll can match it. States need hold no more than that. It is proved from the program's own steps,
 * conditions and measures among them, so no saving here can change an answer.
 */
final class Relevance {
    private static final long NONE = Long.MIN_VALUE;

    private final long[] ceilings;
    private final BitSet summed = new BitSet();
    private final Set<Step> needed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Predicate<Choice> open;
    private final Set<Amount> whole;
    private final boolean observing;
    private boolean changed;

    /**
     * @param whole amounts that states must hold in full, whatever reads them
     * @param observing whether observations are wanted
     */
    Relevance(
            Program program, List<WeightedSum> metrics, Predicate<Choice> open, List<Amount> whole, boolean observing) {
        this.open = open;
        this.observing = observing;
        ceilings = new long[program.slots()];
        Arrays.fill(ceilings, NONE);
        this.whole = Set.copyOf(whole);
        whole.forEach(this::needAll);
        for (WeightedSum metric : metrics) {
            for (WeightedSum.Term term : metric.terms()) {
                needAll(term.factor());
                if (term.amount() instanceof Variable) {
                    summed.set(term.amount().slot());
                } else {
                    needAll(term.amount());
                }
            }
        }
        do {
            changed = false;
            trace(program.steps());
        } while (changed);
    }

    boolean isNeeded(Step step) {
        return needed.contains(step);
    }

    /** Whether states must hold any of it. */
    boolean matters(Amount amount) {
        return amount.slot() >= 0 && ceilings[amount.slot()] != NONE;
    }

    /** The value past which all values of it are alike. */
    long ceiling(Amount amount) {
        return ceilings[amount.slot()];
    }

    /** Whether states must hold it to the very end. */
    boolean isWhole(Variable variable) {
        return whole.contains(variable);
    }

    /** Whether a metric adds it up, so that what states do not hold of it must still be counted. */
    boolean isSummed(Variable variable) {
        return summed.get(variable.slot());
    }

    private boolean trace(List<Step> steps) {
        boolean any = false;
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (trace(steps.get(i))) {
                needed.add(steps.get(i));
                any = true;
            }
        }
        return any;
    }

    private boolean trace(Step step) {
        if (step instanceof Step.Defining defining) {
            if (matters(defining.result())) {
                traceInputs(defining, ceiling(defining.result()));
            }
            return matters(defining.result());
        } else if (step instanceof Step.Declare declare) {
            return written(declare.variable(), declare.initial());
        } else if (step instanceof Step.Store store) {
            return written(store.variable(), store.value());
        } else if (step instanceof Step.Increase increase) {
            // What can fall may come back from above any ceiling.
            if (matters(increase.variable()) && increase.amount().range().min() < 0) {
                needAll(increase.variable());
            }
            return written(increase.variable(), increase.amount());
        } else if (step instanceof Step.Nesting nesting) {
            boolean any = trace(nesting.body()) || step.mayStop();
            if (any) {
                needAll(nesting.condition());
                needAll(nesting instanceof Step.Loop loop ? loop.again() : Value.ZERO);
            }
            return any;
        } else if (step instanceof Step.Observe observe) {
            needAll(observing ? observe.at() : Value.ZERO);
            needAll(observing ? observe.value() : Value.ZERO);
            return observing;
        } else if (step instanceof Step.Overflow overflow) {
            // A tally has room for any number.
            return overflow.number().isConstant() || matters(overflow.number());
        } else if (step instanceof Step.Stop stop) {
            needAll(stop.needed());
        }
        return !(step instanceof Step.Say);
    }

    private boolean written(Variable variable, Value value) {
        boolean counts = matters(variable) || isSummed(variable);
        if (counts) {
            needAll(value);
        }
        return counts;
    }

    private void traceInputs(Step.Defining step, long ceiling) {
        if (step instanceof Step.Compute compute) {
            traceOperands(compute, ceiling);
        } else if (step instanceof Step.Load load) {
            need(load.variable(), ceiling);
        } else if (step instanceof Step.Select select) {
            needAll(select.condition());
            need(select.ifTrue(), ceiling);
            need(select.ifFalse(), ceiling);
        } else if (step instanceof Step.Lookup lookup) {
            lookup.inputs().forEach(this::needAll);
        } else if (step instanceof Step.Roll roll) {
            needAll(roll.which());
        } else if (step instanceof Step.Chance chance) {
            needAll(chance.odds());
        } else if (step instanceof Step.Choose choose) {
            needAll(choose.asWritten());
            if (open.test(choose.choice())) {
                needAll(choose.line());
                choose.legal().forEach(this::needAll);
            }
        }
    }

    private void traceOperands(Step.Compute step, long ceiling) {
        Range a = step.left().range();
        Range b = step.right().range();
        boolean scales = b.isSingle() && b.min() > 0;
        need(
                step.left(),
                switch (step.operation()) {
                    case ADD -> ceiling - b.min();
                    case SUBTRACT -> ceiling + b.max();
                    case MULTIPLY -> scales ? -Math.floorDiv(-ceiling, b.min()) : a.max();
                    case DIVIDE -> scales ? ceiling * b.min() : a.max();
                    case MIN, MAX -> ceiling;
                    case LESS -> b.max();
                    case EQUAL -> b.max() + 1;
                });
        need(
                step.right(),
                switch (step.operation()) {
                    case ADD -> ceiling - a.min();
                    case SUBTRACT, MULTIPLY, DIVIDE -> b.max();
                    case MIN, MAX -> ceiling;
                    case LESS, EQUAL -> a.max() + 1;
                });
    }

    private void needAll(Amount amount) {
        need(amount, amount.range().max());
    }

    private void need(Amount amount, long ceiling) {
        long clamped = amount.range().clamp(ceiling);
        if (amount.slot() >= 0 && clamped > ceilings[amount.slot()]) {
            ceilings[amount.slot()] = clamped;
            changed = true;
        }
    }
}
