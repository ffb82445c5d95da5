package fulcrum.dice;

import java.util.ArrayList;
import java.util.List;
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
 * value   = number | "(" roll ")" | ("min" | "max") "(" rolls ")"
 * die     = number | "%" | "F" | "{" numbers "}"
 * </pre>
 */
final class Parser {
    private final Cursor cursor;
    private int depth;

    private Parser(String text) {
        cursor = new Cursor(text);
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
        if (depth++ > Limits.NESTING) {
            throw cursor.refusal(cursor.position(), "brackets may be nested at most " + Limits.NESTING + " deep");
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
        return chain(List.of(Operator.TIMES, Operator.DIVIDED), this::signed);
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
        ModifierParser modifiers = new ModifierParser(cursor);
        if (cursor.take("{")) {
            return modifiers.group(listOf(this::roll, "}"));
        }
        Term value = cursor.sees("d") ? new Term.Constant(1) : value();
        return cursor.take("d") ? modifiers.pool(value, die()) : value;
    }

    private Term value() {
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
        if (sides < 1 || sides > Limits.SPREAD) {
            throw cursor.refusal(
                    start,
                    sides == 0
                            ? "a die needs at least one side"
                            : sides + " is too large: a die has at most " + Limits.written(Limits.SPREAD) + " sides");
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
