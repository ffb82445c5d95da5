package fulcrum.dice;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads dice notation, by recursive descent.
 *
 * <pre>
 * roll    = sum [comparison sum]
 * sum     = product {("+" | "-") product}
 * product = signed {("*" | "/") signed}
 * signed  = {"+" | "-"} (value | [value] "d" die modifiers | "{" rolls "}" modifiers)
 * value   = number | "(" roll ")" | ("min" | "max") "(" rolls ")" | ("floor" | "ceil" | "round") "(" roll ")"
 * die     = number | "%" | "F" | "{" numbers "}"
 * </pre>
 */
final class Parser {
    private final RollCursor cursor;
    /** The text of each pool, for a refusal that spells it again. */
    private final IdentityHashMap<Pool, String> typed = new IdentityHashMap<>();

    private int depth;
    private Operator division = Operator.DIVIDED;

    private Parser(String text) {
        cursor = new RollCursor(text);
    }

    static Term parse(String text) {
        Parser parser = new Parser(text);
        Term roll = parser.roll();
        if (!parser.cursor.atEnd()) {
            throw parser.cursor.expected(
                    "an operator such as +, a modifier such as kh1 straight after dice, or the end");
        }
        return roll;
    }

    private Term roll() {
        if (depth++ > RollLimits.NESTING) {
            throw cursor.refusal(cursor.position(), "brackets may be nested at most " + RollLimits.NESTING + " deep");
        }
        Term left = sum();
        Optional<Operator> comparison = cursor.take(Operator.COMPARISONS);
        Term roll = comparison.isPresent() ? new Calculation(left, comparison.get(), sum()) : left;
        depth--;
        return roll;
    }

    private Term sum() {
        return chain(List.of(Operator.PLUS, Operator.MINUS), this::product);
    }

    private Term product() {
        Term product = chain(List.of(Operator.TIMES, division), this::signed);
        if (cursor.sees("x")) {
            throw cursor.timesSign(cursor.position());
        }
        return product;
    }

    private Term chain(List<Operator> operators, Supplier<Term> operand) {
        Term chain = operand.get();
        for (var next = cursor.take(operators); next.isPresent(); next = cursor.take(operators)) {
            chain = new Calculation(chain, next.get(), operand.get());
        }
        return chain;
    }

    private Term signed() {
        boolean negative = false;
        while (cursor.sees("-") || cursor.sees("+")) {
            negative ^= cursor.take(List.of(Operator.MINUS, Operator.PLUS)).orElseThrow() == Operator.MINUS;
        }
        Term term = unsigned();
        if (!negative) {
            return term;
        }
        return term instanceof Term.Constant number ? new Term.Constant(-number.value()) : new Term.Negation(term);
    }

    private Term unsigned() {
        int start = cursor.position();
        ModifierParser modifiers = new ModifierParser(cursor);
        if (cursor.take("{")) {
            List<Term> rolls = listOf(this::roll, "}");
            rolls.forEach(roll -> requireWhole(roll, start, "a roll in braces"));
            return modifiers.group(rolls, pool -> Objects.requireNonNull(typed.get(pool)));
        }
        Term value = cursor.sees("d") ? new Term.Constant(1) : value();
        if (!cursor.take("d")) {
            return value;
        }
        requireWhole(value, start, "a number of dice");
        int sidesAt = cursor.position();
        Pool pool = modifiers.pool(value, die(), sidesAt);
        typed.put(pool, cursor.between(start, cursor.position()));
        return pool;
    }

    private void requireWhole(Term term, int at, String what) {
        if (term.fractional()) {
            throw cursor.refusal(at, what + " must be whole; put its division in a floor, ceil or round of its own");
        }
    }

    private Term rounding(Rounding.Mode mode) {
        Operator outside = division;
        division = Operator.DIVIDED_EXACTLY;
        cursor.expect("(");
        Term operand = roll();
        cursor.expect(")");
        division = outside;
        return new Rounding(mode, operand);
    }

    private Term value() {
        for (Rounding.Mode mode : Rounding.Mode.values()) {
            if (cursor.take(mode.name())) {
                return rounding(mode);
            }
        }
        if (cursor.take("(")) {
            Term inner = roll();
            cursor.expect(")");
            return inner;
        }
        Optional<Operator> function = cursor.take(List.of(Operator.MIN, Operator.MAX));
        if (function.isEmpty()) {
            return new Term.Constant(cursor.number("a number, dice such as 2d6, or a bracket"));
        }
        cursor.expect("(");
        Term result = roll();
        cursor.expect(",");
        for (Term next : listOf(this::roll, ")")) {
            result = new Calculation(result, function.get(), next);
        }
        return result;
    }

    private Die die() {
        if (cursor.take("%")) {
            return Die.numbered(100);
        }
        if (cursor.take("f")) {
            return Die.FUDGE;
        }
        if (cursor.take("{")) {
            return Die.listed(listOf(() -> cursor.signedNumber("the number on a face"), "}"));
        }
        int start = cursor.position();
        int sides = cursor.number("the number of sides, %, F or a list of faces such as {0,0,1}");
        if (sides < 1 || sides > RollLimits.SPREAD) {
            throw cursor.refusal(
                    start,
                    sides == 0
                            ? "a die needs at least one side"
                            : sides + " is too large: a die has at most " + RollLimits.written(RollLimits.SPREAD)
                                    + " sides");
        }
        return Die.numbered(sides);
    }

    private <T> List<T> listOf(Supplier<T> item, String close) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (cursor.take(","));
        cursor.expect(close);
        return items;
    }
}
