package fulcrum.analysis;

import fulcrum.dice.Distribution;
import fulcrum.program.Amount;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * How far one turn of luck can move each number of a program, and so how much a sample may have missed. A range alone
 * would overstate it: a counter may have room for billions and yet move by ones, whereas a prize of a million comes all
 * at once. It is an estimate from the numbers that the program writes, never more than the range.
 */
final class StepSizes {
    /**
     * @param size of the largest single part that goes into a number
     * @param step how far one turn of luck moves it
     */
    private record Scale(double size, double step) {
        Scale or(Scale other) {
            return new Scale(Math.max(size, other.size), Math.max(step, other.step));
        }

        /** For a part that may be there or not. */
        Scale optional() {
            return new Scale(size, Math.max(size, step));
        }
    }

    private static final Scale NOTHING = new Scale(0, 0);
    private static final Scale TRUTH = new Scale(1, 1);
    private static final Scale WHOLE_RANGE = new Scale(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    private final Scale[] slots;
    private final double[] observed;
    private final IdentityHashMap<Distribution, Scale> dice = new IdentityHashMap<>();

    StepSizes(Program program) {
        slots = new Scale[program.slots()];
        observed = new double[program.observations().size()];
        follow(program.steps(), false);
    }

    double of(Value value) {
        return scale(value).step();
    }

    /** Of the values counted for the observation at this position. */
    double ofObservation(int observation) {
        return observed[observation];
    }

    private void follow(List<Step> steps, boolean maySkip) {
        for (Step step : steps) {
            // The commonest come first, and most of those are a yes or no, which needs no working out.
            if (step instanceof Step.Compute compute) {
                if (!isTruth(compute.result())) {
                    keep(compute.result(), compute(compute));
                }
            } else if (step instanceof Step.Load load) {
                slots[load.result().slot()] = scale(load.variable());
            } else if (step instanceof Step.Declare declare) {
                keep(declare.variable(), scale(declare.initial()));
            } else if (step instanceof Step.Increase increase) {
                keep(increase.variable(), increased(increase, maySkip));
            } else if (step instanceof Step.Store store) {
                Variable variable = store.variable();
                Scale stored = scale(store.value());
                keep(variable, maySkip ? stored.or(scale(variable)).optional() : stored);
            } else if (step instanceof Step.Observe observe) {
                int position = observe.observation();
                observed[position] = Math.max(observed[position], of(observe.value()));
            } else if (step instanceof Step.Defining defining) {
                keep(defining.result(), define(defining));
            } else {
                follow(step.body(), true);
            }
        }
    }

    private Scale increased(Step.Increase step, boolean maySkip) {
        Scale held = scale(step.variable());
        Scale added = scale(step.amount());
        // Paying a price takes away no more than was gained before.
        if (step.variable().range().min() >= 0 && step.amount().range().max() <= 0) {
            added = new Scale(Math.min(added.size(), held.size()), Math.min(added.step(), held.size()));
        }
        return held.or(maySkip ? added.optional() : added);
    }

    private Scale define(Step.Defining step) {
        if (step instanceof Step.Select select) {
            return scale(select.ifTrue()).or(scale(select.ifFalse())).optional();
        } else if (step instanceof Step.Roll roll) {
            Range which = roll.which().range();
            Scale rolled = NOTHING;
            for (int die = (int) which.min(); die <= which.max(); die++) {
                rolled = rolled.or(dice.computeIfAbsent(roll.dice().get(die), StepSizes::ofDie));
            }
            return which.isSingle() ? rolled : rolled.optional();
        }
        return WHOLE_RANGE;
    }

    private Scale compute(Step.Compute step) {
        Scale a = scale(step.left());
        Scale b = scale(step.right());
        return switch (step.operation()) {
            case ADD, SUBTRACT -> a.or(b);
            case MULTIPLY -> new Scale(a.size() * b.size(), Math.max(a.step() * b.size(), a.size() * b.step()));
            case DIVIDE -> {
                double least = Math.max(1, nearestToZero(step.right().range()));
                Scale quotient = new Scale(a.size() / least, a.step() / least);
                yield step.right().isConstant() ? quotient : quotient.optional();
            }
            // A constant here is a limit, which only cuts the other number short.
            case MIN, MAX -> step.left().isConstant() ? b : step.right().isConstant() ? a : a.or(b);
            case LESS, EQUAL -> WHOLE_RANGE;
        };
    }

    /** Each face is weighted by its part in the spread, so a rare jackpot counts in full, and a thin tail hardly at all. */
    private static Scale ofDie(Distribution die) {
        double mean = die.mean();
        double sizes = 0;
        double squaredSizes = 0;
        double squaredSteps = 0;
        double cubedSteps = 0;
        for (long face = die.min(); face <= die.max(); face++) {
            double chance = die.chance(face);
            double step = Math.abs((double) face - mean);
            sizes += chance * (double) Math.abs(face);
            squaredSizes += chance * (double) (face * face);
            squaredSteps += chance * step * step;
            cubedSteps += chance * step * step * step;
        }
        return new Scale(sizes > 0 ? squaredSizes / sizes : 0, squaredSteps > 0 ? cubedSteps / squaredSteps : 0);
    }

    private Scale scale(Amount amount) {
        if (amount.slot() < 0) {
            return new Scale(nearestToZero(amount.range()), 0);
        }
        return isTruth(amount) ? TRUTH : slots[amount.slot()];
    }

    private static boolean isTruth(Amount amount) {
        return Range.TRUTH.contains(amount.range());
    }

    private void keep(Amount amount, Scale scale) {
        Range range = amount.range();
        double largest = (double) Math.max(-range.min(), range.max());
        // A whole number that moves at all moves by 1 or more.
        double step = scale.step() > 0 ? Math.max(1, scale.step()) : 0;
        slots[amount.slot()] = new Scale(
                Math.min(largest, Math.max(Math.max(scale.size(), step), nearestToZero(range))),
                Math.min(step, (double) (range.max() - range.min())));
    }

    private static double nearestToZero(Range range) {
        return (double) Math.abs(range.clamp(0));
    }
}
