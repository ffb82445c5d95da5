package fulcrum.strategy;

import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.Rules;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Writes the steps for arithmetic on fractions and odds.
 *
 * @param failure makes the message for a trial that does what this says: "divides by zero..."
 */
public record Calculator(Rules rules, UnaryOperator<String> failure) {
    private static final Range ROUNDED = new Range(-(1L << 40), 1L << 40);
    private static final Ratio HALF = Ratio.of(Value.ONE, 2);

    /** Any number but 0 holds. */
    public Flag holds(Quantity number) {
        return equal(number, Ratio.ZERO).not();
    }

    public Flag compare(Operator operator, Quantity left, Quantity right) {
        return switch (operator) {
            case BELOW -> below(left, right);
            case ABOVE -> below(right, left);
            case AT_LEAST -> below(left, right).not();
            case AT_MOST -> below(right, left).not();
            case EQUAL -> equal(left, right);
            default -> equal(left, right).not();
        };
    }

    public Quantity calculate(Operator operator, Quantity left, Quantity right) {
        if (operator == Operator.MOD) {
            Value times = floor(calculate(Operator.OVER, left, right));
            Quantity rest = calculate(Operator.MINUS, left, calculate(Operator.TIMES, Quantity.of(times), right));
            return rest instanceof Ratio ratio
                            && ratio.isWhole()
                            && right instanceof Ratio by
                            && by.isConstant()
                            && by.isWhole()
                            && by.numerator().range().min() > 0
                    ? Quantity.of(
                            ratio.numerator().within(0, by.numerator().range().min() - 1))
                    : rest;
        }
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
                default -> a.over(b);
            };
        }
        return Derived.of(left)
                .with(
                        Derived.of(right),
                        switch (operator) {
                            case PLUS -> (a, b) -> Derived.difference(a, -b);
                            case MINUS -> Derived::difference;
                            case TIMES -> (a, b) -> a * b;
                            default -> (a, b) -> a / b;
                        });
    }

    public Quantity extreme(boolean largest, Quantity left, Quantity right) {
        return left instanceof Ratio a && right instanceof Ratio b
                ? a.aligned(b, largest ? Value::max : Value::min)
                : Derived.of(left).with(Derived.of(right), largest ? Math::max : Math::min);
    }

    /** The result of {@code floor}, {@code ceil}, {@code round} or {@code abs}, if this is one of their names. */
    public Optional<Quantity> function(String name, Quantity number) {
        return Optional.ofNullable(
                switch (name) {
                    case "floor" -> Quantity.of(floor(number));
                    case "ceil" -> negated(Quantity.of(floor(negated(number))));
                    case "round" ->
                        number instanceof Ratio ratio && ratio.isWhole()
                                ? ratio
                                : Quantity.of(floor(calculate(Operator.PLUS, number, HALF)));
                    case "abs" -> extreme(true, extreme(true, number, negated(number)), Ratio.ZERO);
                    default -> null;
                });
    }

    public Value floor(Quantity number) {
        if (number instanceof Ratio ratio) {
            return ratio.numerator().dividedBy(ratio.denominator());
        }
        return Derived.of(number).lookup(rules, ROUNDED, Calculator::floorOfSum);
    }

    public Flag chance(Quantity odds) {
        stopIf(isNoChance(odds), "gives `chance` a number outside 0 to 1.");
        Derived chance = Derived.of(odds);
        return chance.inputs().isEmpty()
                ? rules.chance(bounded(chance.valueAt(new long[0])))
                : rules.chance(chance.lookup(
                        rules,
                        new Range(0, Step.Chance.CERTAIN),
                        share -> Math.round(bounded(share) * Step.Chance.CERTAIN)));
    }

    Flag isNoChance(Quantity odds) {
        return below(odds, Ratio.ZERO).or(below(Ratio.ONE, odds));
    }

    private Quantity negated(Quantity number) {
        return calculate(Operator.MINUS, Ratio.ZERO, number);
    }

    /** An average that is whole on paper may fall just short as a sum of doubles. */
    private static long floorOfSum(double number) {
        double nearest = Math.rint(number);
        return ROUNDED.clamp((long) (Derived.difference(number, nearest) == 0 ? nearest : Math.floor(number)));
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

    private static double bounded(double chance) {
        return Math.max(0, Math.min(1, chance));
    }

    private void stopIf(Flag wrong, String what) {
        rules.when(wrong, () -> rules.fail(failure.apply(what)));
    }
}
