package fulcrum.language;

import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ways into the grammar. Where a name can be asked for by its key, it may be typed with hyphens and spaces. */
public final class Syntax {
    private static final int LONGEST_LINE = 1_000;

    /** @param whole whether every declaration could be read, so that a name which is missing really is */
    public record File(List<Decl> declarations, boolean whole) {}

    private Syntax() {}

    public static File file(String name, String text, Mistakes mistakes) {
        return new FileParser(name, text.replace("\r\n", "\n").replace('\r', '\n'), mistakes).read();
    }

    /** @throws SourceError at the first mistake */
    public static Expr expression(String text, Location at, Predicate<String> known) {
        return whole(cursor(text, at, known));
    }

    /** @throws SourceError at the first mistake */
    public static StrategyLine strategyLine(String text, Location at, Predicate<String> known) {
        Cursor cursor = cursor(text, at, known);
        StrategyLine line = strategyLine(cursor);
        requireEnd(cursor);
        return line;
    }

    /** Statements that semicolons separate, ending with the return of the last one's value. */
    public static List<Stmt> calculation(String text, Location at, Mistakes mistakes) {
        return new StatementParser(cursor(text.replaceAll("\\R", ";"), at, null), mistakes).lineWithValue();
    }

    static Expr whole(Cursor cursor) {
        Expr whole = new ExpressionParser(cursor).expression();
        requireEnd(cursor);
        return whole;
    }

    static StrategyLine strategyLine(Cursor cursor) {
        ExpressionParser expressions = new ExpressionParser(cursor);
        Expr.Name option = cursor.name("an option's name");
        Token next = cursor.peek();
        boolean alone = cursor.peek(1).endsLine() || cursor.peek(1).is("if");
        StrategyLine.Pick pick;
        if (next.endsLine() || next.is("if")) {
            pick = new StrategyLine.First();
        } else if (alone && next.is("random")) {
            pick = new StrategyLine.AtRandom(cursor.next().at());
        } else if (alone && (next.is("max") || next.is("min"))) {
            pick = new StrategyLine.Extreme(cursor.next().at(), next.is("max"));
        } else if (next.is("lowest") || next.is("highest")) {
            pick = new StrategyLine.Ordered(expressions.sortKeys());
        } else {
            pick = new StrategyLine.Wanted(expressions.expression());
        }
        return new StrategyLine(
                option, pick, cursor.accept("if") ? Optional.of(expressions.expression()) : Optional.empty());
    }

    private static Cursor cursor(String text, Location at, @Nullable Predicate<String> known) {
        Place place = new Place(at, text, 0);
        if (text.length() > LONGEST_LINE) {
            throw new SourceError(place, "a condition may be at most " + LONGEST_LINE + " characters long.");
        }
        return Cursor.over(text, place, known);
    }

    private static void requireEnd(Cursor cursor) {
        if (!cursor.peek().endsLine()) {
            throw cursor.unexpected("`and`, `or`, an operator or the end of the line");
        }
    }
}
