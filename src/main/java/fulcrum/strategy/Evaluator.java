package fulcrum.strategy;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Range;
import fulcrum.program.Rules;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.scenario.Words;
import fulcrum.strategy.Expression.Binary;
import fulcrum.strategy.Expression.Operator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Writes the steps that work out one formula. */
record Evaluator(Rules rules, Function<String, Quantity> names, Formula formula) {
    /** Whether it is plainly, or in this trial, outside 0 to 1. */
    static Flag isNoChance(Quantity odds) {
        return odds instanceof Ratio ratio ? ratio.below(Ratio.ZERO).or(Ratio.ONE.below(ratio)) : Flag.NO;
    }

    Quantity number(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return Ratio.of(literal.number());
        }
        if (expression instanceof Expression.Word word) {
            return names.apply(word.key());
        }
        if (expression instanceof Binary binary && !binary.isTruth()) {
            return calculate(binary.operator(), number(binary.left()), number(binary.right()));
        }
        return Quantity.of(truth(expression).count());
    }

    /** Whether the first holds and then the second, which is not read otherwise. */
    Flag andThen(Flag first, Expression second) {
        if (first.isImpossible()) {
            return first;
        }
        if (first.isCertain()) {
            return truth(second);
        }
        Map<String, Quantity> read = new HashMap<>();
        if (!needsGuarding(second, read)) {
            return first.and(new Evaluator(rules, key -> read.computeIfAbsent(key, names), formula).truth(second));
        }
        Marker both = rules.marker("holds", Flag.NO);
        rules.when(first, () -> both.set(truth(second)));
        return both.now();
    }

    /** Whether it draws, can fail, or is a table that most trials need not look up. */
    private boolean needsGuarding(Expression part, Map<String, Quantity> read) {
        if (part instanceof Binary binary) {
            // From the right, where `chance` tends to stand, so that names are seldom read in vain.
            return binary.operator() == Operator.OVER
                    || needsGuarding(binary.right(), read)
                    || needsGuarding(binary.left(), read);
        }
        return part instanceof Expression.Chance
                || (part instanceof Expression.Not not && needsGuarding(not.operand(), read))
                || (part instanceof Expression.Word word && read.computeIfAbsent(word.key(), names) instanceof Derived);
    }

    private Flag truth(Expression expression) {
        if (expression instanceof Expression.Not not) {
            return truth(not.operand()).not();
        }
        if (expression instanceof Expression.Chance chance) {
            return draw(number(chance.odds()));
        }
        if (!(expression instanceof Binary binary) || !binary.isTruth()) {
            return equal(number(expression), Ratio.ZERO).not();
        }
        if (binary.operator() == Operator.AND) {
            return andThen(truth(binary.left()), binary.right());
        }
        if (binary.operator() == Operator.OR) {
            Flag left = truth(binary.left());
            return left.or(andThen(left.not(), binary.right()));
        }
        Quantity left = number(binary.left());
        Quantity right = number(binary.right());
        return switch (binary.operator()) {
            case BELOW -> below(left, right);
            case ABOVE -> below(right, left);
            case AT_LEAST -> below(left, right).not();
            case AT_MOST -> below(right, left).not();
            case EQUAL -> equal(left, right);
            default -> equal(left, right).not();
        };
    }

    private Flag below(Quantity left, Quantity right) {
        return left instanceof Ratio a && right instanceof Ratio b
                ? a.below(b)
                : gap(left, right)
                        .lookup(rules, Range.TRUTH, gap -> gap < 0 ? 1 : 0)
                        .is(1);
    }

    private Flag equal(Quantity left, Quantity right) {
        return left instanceof Ratio a && right instanceof Ratio b
                ? a.is(b)
                : gap(left, right)
                        .lookup(rules, Range.TRUTH, gap -> gap == 0 ? 1 : 0)
                        .is(1);
    }

    private static Derived gap(Quantity left, Quantity right) {
        return Derived.of(left).with(Derived.of(right), Derived::difference);
    }

    private Quantity calculate(Operator operator, Quantity left, Quantity right) {
        if (operator == Operator.OVER) {
            stopIf(
                    equal(right, Ratio.ZERO),
                    "divides by zero. Guard it, as in `x > 0 and y / x > 2`, or use `max(x, 1)`.");
        }
        if (left instanceof Ratio a && right instanceof Ratio b) {
            return switch (operator) {
                case PLUS -> a.plus(b);
                case MINUS -> a.aligned(b, Value::minus);
                case TIMES -> a.times(b);
                case OVER -> a.over(b);
                case MIN -> a.aligned(b, Value::min);
                default -> a.aligned(b, Value::max);
            };
        }
        return Derived.of(left)
                .with(
                        Derived.of(right),
                        switch (operator) {
                            case PLUS -> (a, b) -> Derived.difference(a, -b);
                            case MINUS -> Derived::difference;
                            case TIMES -> (a, b) -> a * b;
                            case OVER -> (a, b) -> a / b;
                            case MIN -> Math::min;
                            default -> Math::max;
                        });
    }

    private Flag draw(Quantity odds) {
        stopIf(below(odds, Ratio.ZERO).or(below(Ratio.ONE, odds)), "gives `chance` a number outside 0 to 1.");
        Derived chance = Derived.of(odds);
        return chance.inputs().isEmpty()
                ? rules.chance(bounded(chance.function().applyAsDouble(new long[0])))
                : rules.chance(chance.lookup(
                        rules,
                        new Range(0, Step.Chance.CERTAIN),
                        share -> Math.round(bounded(share) * Step.Chance.CERTAIN)));
    }

    private static double bounded(double chance) {
        return Math.max(0, Math.min(1, chance));
    }

    private void stopIf(Flag wrong, String what) {
        rules.when(
                wrong,
                () -> rules.fail(formula.at() + ": in some trials " + Words.quoted(formula.toString()) + " " + what));
    }
}
