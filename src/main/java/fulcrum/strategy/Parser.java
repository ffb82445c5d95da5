package fulcrum.strategy;

import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Words;
import fulcrum.strategy.Expression.Binary;
import fulcrum.strategy.Expression.Operator;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a formula. From loosest to tightest: or, and, not, comparisons, sums, products, signs. */
final class Parser {
    private static final int LONGEST = 1_000;
    private static final Expression ZERO = new Expression.Literal(BigDecimal.ZERO, false, 0);
    private static final List<Map.Entry<String, Operator>> COMPARISONS = List.of(
            Map.entry("<=", Operator.AT_MOST),
            Map.entry("≤", Operator.AT_MOST),
            Map.entry(">=", Operator.AT_LEAST),
            Map.entry("≥", Operator.AT_LEAST),
            Map.entry("==", Operator.EQUAL),
            Map.entry("!=", Operator.UNEQUAL),
            Map.entry("≠", Operator.UNEQUAL),
            Map.entry("<", Operator.BELOW),
            Map.entry(">", Operator.ABOVE));
    private static final List<Map.Entry<String, Operator>> SUMS =
            List.of(Map.entry("+", Operator.PLUS), Map.entry("-", Operator.MINUS));
    private static final List<Map.Entry<String, Operator>> PRODUCTS =
            List.of(Map.entry("*", Operator.TIMES), Map.entry("/", Operator.OVER));
    private static final List<Map.Entry<String, String>> SLIPS = List.of(
            Map.entry("=>", ">="),
            Map.entry("=<", "<="),
            Map.entry("=", "=="),
            Map.entry("&", "and"),
            Map.entry("|", "or"),
            Map.entry("!", "not"));

    private final Tokens tokens;
    private final Vocabulary vocabulary;
    private int depth;

    private Parser(Tokens tokens, Vocabulary vocabulary) {
        this.tokens = tokens;
        this.vocabulary = vocabulary;
    }

    static Expression parse(String text, Location at, Vocabulary vocabulary) {
        if (text.length() > LONGEST) {
            throw new InvalidScenario(at, "a condition may be at most " + LONGEST + " characters long.");
        }
        Parser parser = new Parser(new Tokens(text, at), vocabulary);
        Expression whole = parser.either();
        if (!parser.tokens.rest().isEmpty()) {
            throw parser.unexpected("`and`, `or`, an operator or the end of the line");
        }
        return whole;
    }

    private Expression either() {
        return chain(List.of(Map.entry("or", Operator.OR)), this::both);
    }

    private Expression both() {
        return chain(List.of(Map.entry("and", Operator.AND)), this::negation);
    }

    private Expression negation() {
        return tokens.accept("not") ? new Expression.Not(nested(this::negation)) : comparison();
    }

    private Expression comparison() {
        Expression left = sum();
        Optional<Operator> operator = operator(COMPARISONS);
        if (operator.isEmpty()) {
            return left;
        }
        Expression compared = new Binary(operator.get(), left, sum());
        if (operator(COMPARISONS).isPresent()) {
            throw tokens.mistake("comparisons do not chain. Join two with `and`, as in `1 < x and x < 5`.");
        }
        return compared;
    }

    private Expression sum() {
        return chain(SUMS, () -> chain(PRODUCTS, this::signed));
    }

    private Expression signed() {
        Optional<Operator> sign = operator(SUMS);
        if (sign.isEmpty()) {
            return tokens.name(vocabulary).or(tokens::number).orElseGet(() -> nested(this::bracketed));
        }
        return sign.get() == Operator.PLUS
                ? nested(this::signed)
                : new Binary(Operator.MINUS, ZERO, nested(this::signed));
    }

    private Expression bracketed() {
        int column = tokens.column();
        if (tokens.accept("chance")) {
            expect("(");
            return closed(new Expression.Chance(either(), column));
        }
        Optional<Operator> extreme = operator(List.of(Map.entry("min", Operator.MIN), Map.entry("max", Operator.MAX)));
        if (extreme.isPresent()) {
            expect("(");
            Expression first = either();
            expect(",");
            return closed(new Binary(
                    extreme.get(), first, chain(List.of(Map.entry(",", extreme.get())), this::either)));
        }
        if (tokens.accept("(")) {
            return closed(either());
        }
        String word = tokens.word();
        if (word.isEmpty() || Set.of("and", "or", "not", "if").contains(Words.key(word))) {
            throw unexpected("a number or a name");
        }
        boolean called = tokens.rest().substring(word.length()).stripLeading().startsWith("(");
        throw tokens.mistake(
                called ? Words.unknown("function", word, List.of("chance", "min", "max")) : vocabulary.unknown(word));
    }

    private Expression closed(Expression inside) {
        expect(")");
        return inside;
    }

    private Expression chain(List<Map.Entry<String, Operator>> operators, Supplier<Expression> operand) {
        Expression left = operand.get();
        for (Optional<Operator> next = operator(operators); next.isPresent(); next = operator(operators)) {
            left = new Binary(next.get(), left, operand.get());
        }
        return left;
    }

    private Optional<Operator> operator(List<Map.Entry<String, Operator>> operators) {
        for (Map.Entry<String, Operator> operator : operators) {
            if (tokens.accept(operator.getKey())) {
                return Optional.of(operator.getValue());
            }
        }
        return Optional.empty();
    }

    private Expression nested(Supplier<Expression> inner) {
        if (++depth > Limits.NESTING) {
            throw tokens.mistake("this is nested more than " + Limits.NESTING + " deep, which is the limit.");
        }
        Expression expression = inner.get();
        depth--;
        return expression;
    }

    private void expect(String symbol) {
        if (!tokens.accept(symbol)) {
            throw unexpected(Words.quoted(symbol));
        }
    }

    private InvalidScenario unexpected(String wanted) {
        String rest = tokens.rest();
        for (Map.Entry<String, String> slip : SLIPS) {
            if (rest.startsWith(slip.getKey())) {
                return tokens.mistake("write " + Words.quoted(slip.getValue()) + " here.");
            }
        }
        if (rest.length() > 1 && rest.charAt(0) == ',' && Character.isDigit(rest.charAt(1))) {
            return tokens.mistake("a comma cannot stand here. Write decimals with a point, as in `0.5`.");
        }
        return tokens.mistake("expected " + wanted + ", but "
                + (rest.isEmpty() ? "the line ends." : "found " + Words.quoted(rest) + "."));
    }
}
