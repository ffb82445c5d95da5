package fulcrum.language;

import fulcrum.dice.Roll;
import fulcrum.input.Refusal;
import fulcrum.language.Expr.Binary;
import fulcrum.language.Expr.Operator;
import fulcrum.language.Token.Kind;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads expressions, by recursive descent. Each method reads one level of precedence, the loosest first. */
final class ExpressionParser {
    private static final int MOST_DIGITS = 15;
    private static final int LONGEST_CHAIN = 200;

    private static final Set<String> KEYWORDS =
            Set.of("and", "or", "not", "if", "else", "in", "for", "where", "while", "by", "then", "of", "mod");
    /** These take a selection that has no {@code where} or {@code by}. For any other, {@code x in xs} is a test. */
    private static final Set<String> TAKE_SELECTIONS = Set.of(
            "count", "sum", "min", "max", "any", "all", "first", "last", "random", "shuffled", "pool", "subsets");

    private static final Map<String, Operator> COMPARISONS = Map.of(
            "<", Operator.BELOW,
            "<=", Operator.AT_MOST,
            "==", Operator.EQUAL,
            "!=", Operator.UNEQUAL,
            ">=", Operator.AT_LEAST,
            ">", Operator.ABOVE,
            "in", Operator.IN);
    private static final Map<String, Operator> SUMS = Map.of("+", Operator.PLUS, "-", Operator.MINUS);
    private static final Map<String, Operator> PRODUCTS =
            Map.of("*", Operator.TIMES, "/", Operator.OVER, "mod", Operator.MOD);

    private final Cursor cursor;

    ExpressionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    Expr expression() {
        return conditional(this::either);
    }

    /** A field's default, which stops before the {@code in} that says what a scenario may write. */
    Expr defaultValue() {
        return conditional(
                () -> cursor.peek().is("not") ? new Expr.Not(cursor.next().at(), range()) : range());
    }

    /** {@code x in XS where ... by ...}, from its name on. */
    Expr.Selection selection(Optional<Expr> lead) {
        Expr.Name item = cursor.name("a name for each item");
        cursor.expect("in");
        return narrowed(lead, item, range());
    }

    /** {@code lowest KEY then highest KEY}. */
    List<Expr.SortKey> sortKeys() {
        List<Expr.SortKey> keys = new ArrayList<>();
        do {
            boolean highest = cursor.accept("highest");
            if (!highest && !cursor.accept("lowest")) {
                throw cursor.unexpected("`lowest` or `highest`");
            }
            keys.add(new Expr.SortKey(expression(), highest));
        } while (cursor.accept("then"));
        return keys;
    }

    private Expr conditional(Supplier<Expr> operand) {
        List<Expr> parts = new ArrayList<>(List.of(operand.get()));
        List<Place> places = new ArrayList<>();
        while (cursor.peek().is("if") && hasElse()) {
            places.add(cursor.next().at());
            requireShort(places.size());
            parts.add(either());
            cursor.expect("else");
            parts.add(operand.get());
        }
        Expr whole = parts.get(parts.size() - 1);
        for (int i = places.size() - 1; i >= 0; i--) {
            whole = new Expr.Conditional(places.get(i), parts.get(2 * i + 1), parts.get(2 * i), whole);
        }
        return whole;
    }

    /** An {@code if} with no {@code else} belongs to the option or the strategy line around the expression. */
    private boolean hasElse() {
        int open = 0;
        for (int ahead = 1; open >= 0 && !cursor.peek(ahead).endsLine(); ahead++) {
            Token token = cursor.peek(ahead);
            if (open == 0 && (token.is("else") || token.is("if") || token.is(":") || token.is(";"))) {
                return token.is("else");
            }
            open += token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
            open -= token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
        }
        return false;
    }

    private Expr either() {
        return chain(Map.of("or", Operator.OR), () -> chain(Map.of("and", Operator.AND), this::negation));
    }

    private Expr negation() {
        return cursor.peek().is("not") ? new Expr.Not(cursor.next().at(), cursor.nested(this::negation)) : comparison();
    }

    private Expr comparison() {
        Expr left = range();
        Place at = cursor.peek().at();
        boolean negated = cursor.peek().is("not") && cursor.peek(1).is("in") && cursor.accept("not");
        Operator operator = operator(COMPARISONS);
        if (operator == null) {
            return left;
        }
        Expr compared = new Binary(at, operator, left, range());
        if (operator(COMPARISONS) != null) {
            throw new SourceError(
                    cursor.peek().at(), "comparisons do not chain. Join two with `and`, as in `1 < x and x < 5`.");
        }
        return negated ? new Expr.Not(at, compared) : compared;
    }

    private Expr range() {
        Expr from = sum();
        return cursor.peek().is("..") ? new Binary(cursor.next().at(), Operator.RANGE, from, sum()) : from;
    }

    private Expr sum() {
        return chain(SUMS, () -> chain(PRODUCTS, this::prefixed));
    }

    private Expr prefixed() {
        Place at = cursor.peek().at();
        if (cursor.accept("+")) {
            return cursor.nested(this::prefixed);
        }
        if (cursor.accept("-")) {
            Expr operand = cursor.nested(this::prefixed);
            return operand instanceof Expr.Numeral numeral
                    ? new Expr.Numeral(at, numeral.number().negate(), numeral.percent())
                    : new Binary(at, Operator.MINUS, new Expr.Numeral(at, BigDecimal.ZERO, false), operand);
        }
        if (cursor.peek().is("roll") && startsOperand(cursor.peek(1))) {
            cursor.next();
            Expr first = cursor.nested(this::prefixed);
            return cursor.accept("of")
                    ? new Expr.RolledPool(at, first, cursor.nested(this::prefixed))
                    : new Expr.Rolled(at, first);
        }
        return suffixed();
    }

    private static boolean startsOperand(Token token) {
        return switch (token.type()) {
            case NAME -> !KEYWORDS.contains(token.key());
            case NUMBER, DICE -> true;
            default -> token.is("(") || token.is("[") || token.is("{");
        };
    }

    private Expr suffixed() {
        Expr whole = primary();
        for (int length = 0; ; requireShort(++length)) {
            Place at = cursor.peek().at();
            if (cursor.accept(".")) {
                whole = new Expr.Member(whole, cursor.name("a field's name"));
                if (cursor.peek().is("(")) {
                    throw new SourceError(
                            whole.at(),
                            "nothing is called after a dot. Write `count(xs)` or `xs += item`, or call a rule as"
                                    + " `NAME(a, b)`.");
                }
            } else if (cursor.accept("[")) {
                whole = new Expr.Index(at, whole, closed(cursor.nested(this::expression), "]"));
            } else {
                return whole;
            }
        }
    }

    private Expr primary() {
        Token token = cursor.peek();
        if (cursor.accept(Kind.NUMBER)) {
            return numeral(token);
        } else if (cursor.accept(Kind.DICE)) {
            return dice(token.at(), token.text());
        } else if (cursor.accept(Kind.QUOTED)) {
            return new Expr.Word(token.at(), token.key());
        } else if (cursor.accept("(")) {
            Expr inside = cursor.nested(() -> selectionOrValue(false));
            if (cursor.peek().is(",") && Habits.at(cursor).isEmpty()) {
                throw new SourceError(token.at(), "a list stands in square brackets, as in `[1, 2]`.");
            }
            return closed(inside, ")");
        } else if (cursor.accept("[")) {
            List<Expr> items = cursor.nested(() -> separated("]", true));
            return items.size() == 1 && items.get(0) instanceof Expr.Selection selection
                    ? selection
                    : new Expr.Listed(token.at(), items);
        } else if (cursor.accept("{")) {
            return cursor.nested(() -> map(token.at()));
        }
        boolean called = cursor.peek(1).is("(") && cursor.peek(1).start() == token.end();
        if (token.type() != Kind.NAME || (KEYWORDS.contains(token.key()) && !called)) {
            throw cursor.unexpected("a number or a name");
        }
        Expr.Name name = cursor.name("a name");
        if (cursor.accept("(")) {
            return new Expr.Call(name, cursor.nested(() -> separated(")", TAKE_SELECTIONS.contains(name.key()))));
        }
        return switch (name.key()) {
            case "true", "false" -> new Expr.Truth(name.at(), name.key().equals("true"));
            case "none" -> new Expr.None(name.at());
            default -> name;
        };
    }

    private static Expr numeral(Token token) {
        boolean percent = token.text().endsWith("%");
        String digits = token.text().replaceAll("[\\h%]", "");
        if (digits.length() > MOST_DIGITS) {
            throw new SourceError(
                    token.at(), Words.quoted(digits) + " has too many digits; the limit is " + MOST_DIGITS + ".");
        }
        BigDecimal number = new BigDecimal(digits);
        return new Expr.Numeral(token.at(), percent ? number.movePointLeft(2) : number, percent);
    }

    static Expr.Dice dice(Place at, String text) {
        try {
            return new Expr.Dice(at, Roll.parse(text));
        } catch (Refusal refused) {
            throw new SourceError(at, String.valueOf(refused.getMessage()));
        }
    }

    private List<Expr> separated(String closer, boolean takesSelection) {
        List<Expr> items = new ArrayList<>();
        while (!cursor.peek().is(closer)) {
            items.add(selectionOrValue(takesSelection && items.isEmpty()));
            if (!cursor.accept(",")) {
                break;
            }
        }
        return closed(items, closer);
    }

    private Expr selectionOrValue(boolean takesSelection) {
        Expr first = expression();
        if (cursor.accept("for")) {
            return selection(Optional.of(first));
        }
        boolean narrowed = cursor.peek().is("where") || cursor.peek().is("by");
        if (first instanceof Binary test
                && test.operator() == Operator.IN
                && test.left() instanceof Expr.Name item
                && (narrowed || (takesSelection && !cursor.peek().is(",")))) {
            return narrowed(Optional.empty(), item, test.right());
        }
        return first;
    }

    private Expr.Selection narrowed(Optional<Expr> lead, Expr.Name item, Expr source) {
        Optional<Expr> where = Optional.empty();
        List<Expr.SortKey> order = List.of();
        while (true) {
            if (where.isEmpty() && cursor.accept("where")) {
                where = Optional.of(expression());
            } else if (order.isEmpty() && cursor.accept("by")) {
                order = sortKeys();
            } else {
                return new Expr.Selection(lead, item, source, where, order);
            }
        }
    }

    private Expr map(Place at) {
        List<Expr> keys = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        while (!cursor.peek().is("}")) {
            keys.add(expression());
            if (!cursor.accept(":")) {
                throw new SourceError(at, "braces hold a map, as in `{1: 38, 4: 14}`. Write a list as `[1, 4]`.");
            }
            values.add(expression());
            if (!cursor.accept(",")) {
                break;
            }
        }
        return closed(new Expr.Mapped(at, keys, values), "}");
    }

    private <T> T closed(T inside, String closer) {
        if (cursor.peek().is("if")) {
            throw new SourceError(
                    cursor.peek().at(),
                    "this `if` has no `else`: write `A if CONDITION else B`. To keep only some items, write `where` in"
                            + " its place.");
        }
        cursor.expect(closer);
        return inside;
    }

    private Expr chain(Map<String, Operator> operators, Supplier<Expr> operand) {
        Expr left = operand.get();
        for (int length = 0; ; requireShort(++length)) {
            Place at = cursor.peek().at();
            Operator operator = operator(operators);
            if (operator == null) {
                return left;
            }
            left = new Binary(at, operator, left, operand.get());
        }
    }

    private @Nullable Operator operator(Map<String, Operator> operators) {
        String key = cursor.peek().key();
        return operators.containsKey(key) && cursor.accept(key) ? operators.get(key) : null;
    }

    void requireShort(int length) {
        if (length > LONGEST_CHAIN) {
            throw new SourceError(
                    cursor.peek().at(), "more than " + LONGEST_CHAIN + " parts are joined here, which is the limit.");
        }
    }
}
