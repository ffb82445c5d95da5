package fulcrum.analysis.search;

import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.Place;
import fulcrum.scenario.Location;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes the pieces of syntax that searched lines are built from. */
final class Terms {
    static final Place NOWHERE = new Place(Location.of("searched"), "", 0);

    private Terms() {}

    static Expr.Numeral number(long value) {
        return new Expr.Numeral(NOWHERE, BigDecimal.valueOf(value), false);
    }

    static Expr.Numeral percent(long hundredths) {
        return new Expr.Numeral(NOWHERE, BigDecimal.valueOf(hundredths, 2), true);
    }

    static Expr.Name name(String text) {
        return new Expr.Name(NOWHERE, Words.key(text), text);
    }

    static Expr binary(Expr left, Operator operator, Expr right) {
        return new Expr.Binary(NOWHERE, operator, left, right);
    }

    static Expr call(String function, Expr argument) {
        return new Expr.Call(name(function), List.of(argument));
    }

    static Expr plus(Expr left, long amount) {
        return amount == 0 ? left : binary(left, amount > 0 ? Operator.PLUS : Operator.MINUS, number(Math.abs(amount)));
    }

    /** The conditions that must all hold for this one to. */
    static List<Expr> conjuncts(Expr condition) {
        return condition instanceof Expr.Binary both && both.operator() == Operator.AND
                ? Stream.concat(conjuncts(both.left()).stream(), conjuncts(both.right()).stream())
                        .toList()
                : List.of(condition);
    }

    /** The numerals that can be reached through operators and calls, from left to right. */
    static List<Expr.Numeral> numerals(Expr expression) {
        List<Expr.Numeral> found = new ArrayList<>();
        withNumerals(expression, numeral -> {
            found.add(numeral);
            return numeral;
        });
        return found;
    }

    /** With the numeral at this position among its {@link #numerals} moved by so many steps. */
    static Expr nudged(Expr expression, int position, int steps) {
        int[] seen = {0};
        return withNumerals(expression, numeral -> seen[0]++ == position ? moved(numeral, steps) : numeral);
    }

    private static Expr.Numeral moved(Expr.Numeral numeral, int steps) {
        boolean fraction = numeral.percent() || numeral.number().scale() > 0;
        BigDecimal moved =
                numeral.number().add(fraction ? BigDecimal.valueOf(5L * steps, 2) : BigDecimal.valueOf(steps));
        return new Expr.Numeral(NOWHERE, moved, numeral.percent());
    }

    private static Expr withNumerals(Expr expression, UnaryOperator<Expr.Numeral> change) {
        if (expression instanceof Expr.Numeral numeral) {
            return change.apply(numeral);
        } else if (expression instanceof Expr.Binary binary) {
            Expr left = withNumerals(binary.left(), change);
            Expr right = withNumerals(binary.right(), change);
            boolean adds = binary.operator() == Operator.PLUS;
            return (adds || binary.operator() == Operator.MINUS)
                            && right instanceof Expr.Numeral amount
                            && amount.number().scale() == 0
                    ? plus(left, amount.number().longValue() * (adds ? 1 : -1))
                    : binary(left, binary.operator(), right);
        } else if (expression instanceof Expr.Not not) {
            return new Expr.Not(NOWHERE, withNumerals(not.operand(), change));
        } else if (expression instanceof Expr.Call call) {
            return new Expr.Call(
                    call.name(),
                    call.arguments().stream()
                            .map(argument -> withNumerals(argument, change))
                            .toList());
        }
        return expression;
    }
}
