package fulcrum.language;

import fulcrum.language.Token.Kind;
import fulcrum.scenario.Mistakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads statements and blocks. After a mistake it goes on at the next line, so that one reading finds them all. */
final class StatementParser {
    private static final Map<String, Stmt.Change> CHANGES =
            Map.of("=", Stmt.Change.SET, "+=", Stmt.Change.ADD, "-=", Stmt.Change.SUBTRACT);

    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final Mistakes mistakes;
    private boolean endsInValue;

    StatementParser(Cursor cursor, Mistakes mistakes) {
        this.cursor = cursor;
        this.expressions = new ExpressionParser(cursor);
        this.mistakes = mistakes;
    }

    /** A colon, and then one line or several indented ones, each of which the reader reads to its end. */
    void lines(Runnable reader) {
        if (!cursor.accept(":")) {
            throw cursor.peek().endsLine()
                    ? new SourceError(cursor.peek().at(), "a `:` is missing at the end of this line.")
                    : cursor.unexpected("`:`");
        }
        Place end = cursor.peek().at();
        if (!cursor.accept(Kind.NEWLINE)) {
            line(reader);
        } else if (cursor.accept(Kind.INDENT)) {
            while (!cursor.accept(Kind.DEDENT) && !cursor.at(Kind.END)) {
                line(reader);
            }
        } else {
            mistakes.add(end.mistake("nothing follows this `:`. Indent the lines that belong to it."));
        }
    }

    void line(Runnable reader) {
        if (cursor.at(Kind.INDENT)) {
            mistakes.add(cursor.peek()
                    .at()
                    .mistake("this line is indented further than the one above it, which does not end in `:`."));
            cursor.skipBlock();
            return;
        }
        try {
            cursor.nested(() -> {
                reader.run();
                return true;
            });
        } catch (SourceError error) {
            error.addTo(mistakes);
            cursor.skipStatement();
            while (cursor.peek().is("else") || cursor.peek().is("elif")) {
                cursor.skipStatement();
            }
        }
    }

    List<Stmt> block() {
        List<Stmt> block = new ArrayList<>();
        lines(() -> statements(block));
        return block;
    }

    /** A block whose last line is an expression, which it returns. */
    List<Stmt> blockWithValue() {
        endsInValue = true;
        try {
            return block();
        } finally {
            endsInValue = false;
        }
    }

    /** One line of statements, of which the last is an expression, which they return. */
    List<Stmt> lineWithValue() {
        endsInValue = true;
        List<Stmt> block = new ArrayList<>();
        while (!cursor.at(Kind.END)) {
            line(() -> statements(block));
        }
        return block;
    }

    /** An expression, or a stand-in for one that cannot be read, so that the name which it defines still exists. */
    Expr tolerant(Supplier<Expr> reader) {
        Place at = cursor.peek().at();
        try {
            Expr value = reader.get();
            if (!cursor.peek().endsLine() && Stream.of(";", "in", "of", "for").noneMatch(cursor.peek()::is)) {
                throw cursor.peek().is("if")
                        ? new SourceError(cursor.peek().at(), "this `if` has no `else`: write `A if CONDITION else B`.")
                        : cursor.unexpected("an operator or the end of the line");
            }
            return value;
        } catch (SourceError error) {
            error.addTo(mistakes);
            cursor.skipRestOfLine();
            return new Expr.Broken(at);
        }
    }

    Stmt.Let let(Place at) {
        Expr.Name name = cursor.name("the variable's name");
        if (!cursor.accept("=")) {
            throw new SourceError(cursor.peek().at(), "write `let " + name.text() + " = VALUE`, with one plain name.");
        }
        return new Stmt.Let(at, name, tolerant(expressions::expression));
    }

    Stmt.Require require(Place at) {
        int from = cursor.position();
        Expr condition = expressions.expression();
        String message = "the rules require that " + cursor.textSince(from) + ".";
        return new Stmt.Require(at, condition, cursor.accept("else") ? quoted().key() : message);
    }

    Token quoted() {
        if (!cursor.at(Kind.QUOTED)) {
            throw cursor.unexpected("text in quotes");
        }
        return cursor.next();
    }

    /** Those of one line, to its end. */
    private void statements(List<Stmt> block) {
        do {
            Stmt statement = statement();
            block.add(statement);
            if (statement instanceof Stmt.If
                    || statement instanceof Stmt.While
                    || statement instanceof Stmt.Repeat
                    || statement instanceof Stmt.For
                    || statement instanceof Stmt.Secretly) {
                return;
            }
        } while (cursor.accept(";") && !cursor.peek().endsLine() && !isValueOfOneLine());
        if (!cursor.peek(-1).is(";") || cursor.peek().endsLine()) {
            cursor.endLine();
        }
    }

    /** In a text of one line, a semicolon ends a block as the end of a line would. */
    private boolean isValueOfOneLine() {
        int ahead = 0;
        while (endsInValue && !cursor.peek(ahead).endsLine()) {
            ahead++;
        }
        return endsInValue && cursor.peek(ahead).type() == Kind.END;
    }

    private Stmt statement() {
        Token first = cursor.peek();
        Token second = cursor.peek(1);
        boolean isName = first.type() != Kind.NAME
                || second.is(".")
                || CHANGES.keySet().stream().anyMatch(second::is);
        Place at = first.at();
        return switch (isName ? "" : first.key()) {
            case "let" -> let(cursor.next().at());
            case "if" -> conditional();
            case "while" -> new Stmt.While(cursor.next().at(), expressions.expression(), block());
            case "repeat" -> repeat(cursor.next().at());
            case "for" -> forEach(cursor.next().at());
            case "break" -> new Stmt.Break(cursor.next().at());
            case "end" -> new Stmt.End(cursor.next().at());
            case "return" ->
                new Stmt.Return(
                        cursor.next().at(),
                        second.endsLine() || second.is(";") ? Optional.empty() : Optional.of(expressions.expression()));
            case "win" -> award(Stmt.Result.WIN);
            case "tie" -> award(Stmt.Result.TIE);
            case "lose" -> award(Stmt.Result.LOSS);
            case "say" -> new Stmt.Say(cursor.next().at(), false, sentence(quoted()));
            case "announce" ->
                second.type() == Kind.QUOTED
                        ? new Stmt.Say(cursor.next().at(), true, sentence(quoted()))
                        : assignmentOrCall(isName);
            case "refuse", "note" -> second.type() == Kind.QUOTED ? complaint(cursor.next()) : assignmentOrCall(isName);
            case "plot" -> second.type() == Kind.NAME ? plot(cursor.next().at()) : assignmentOrCall(isName);
            case "track" -> track(cursor.next().at());
            case "secretly" -> new Stmt.Secretly(cursor.next().at(), block());
            case "require" -> require(cursor.next().at());
            case "else" ->
                throw new SourceError(at, "this `else` follows no `if`. Line it up with the `if` that it belongs to.");
            case "option" -> throw new SourceError(at, "an `option` stands directly inside a `decision`.");
            default -> assignmentOrCall(isName);
        };
    }

    private Stmt conditional() {
        List<Stmt.If> arms = new ArrayList<>();
        List<Stmt> otherwise = List.of();
        while (true) {
            arms.add(new Stmt.If(cursor.next().at(), expressions.expression(), block(), List.of()));
            expressions.requireShort(arms.size());
            if (!cursor.accept("else")) {
                break;
            }
            if (!cursor.peek().is("if")) {
                otherwise = block();
                break;
            }
        }
        for (int i = arms.size() - 1; i >= 0; i--) {
            Stmt.If arm = arms.get(i);
            otherwise = List.of(new Stmt.If(arm.at(), arm.condition(), arm.then(), otherwise));
        }
        return otherwise.get(0);
    }

    private Stmt repeat(Place at) {
        Expr times = expressions.expression();
        cursor.accept("times");
        return new Stmt.Repeat(at, times, block());
    }

    private Stmt forEach(Place at) {
        Expr.Selection items = expressions.selection(Optional.empty());
        Optional<Expr> going = cursor.accept("while") ? Optional.of(expressions.expression()) : Optional.empty();
        boolean includesRemoved = cursor.accept("including");
        if (includesRemoved) {
            cursor.expect("removed");
        }
        if (cursor.peek().is("if")) {
            throw new SourceError(cursor.peek().at(), "write `where` here, to skip some of the items.");
        }
        return new Stmt.For(at, items, going, includesRemoved, block());
    }

    private Stmt award(Stmt.Result result) {
        Token word = cursor.next();
        if (cursor.peek().endsLine()) {
            throw new SourceError(
                    word.at(),
                    "say who: `" + word.text() + " c` for a character's side, or `" + word.text() + " sides` for all.");
        }
        return new Stmt.Award(word.at(), result, expressions.expression());
    }

    private Stmt track(Place at) {
        Expr.Name name = cursor.name("a name for what is tracked");
        if (!cursor.accept("=")) {
            throw new SourceError(name.at(), "write `track " + name.text() + " = " + name.text() + "`.");
        }
        return new Stmt.Track(at, name, expressions.expression());
    }

    private Stmt complaint(Token word) {
        List<Expr> sentence = sentence(quoted());
        List<Expr> places = new ArrayList<>();
        cursor.expect("at");
        do {
            places.add(expressions.expression());
        } while (cursor.accept(","));
        return new Stmt.Complain(word.at(), word.is("refuse"), sentence, places);
    }

    private Stmt plot(Place at) {
        Expr.Name name = cursor.name("the plot's name");
        String title = quoted().key();
        Stmt.Plot.Labelled value = labelled();
        cursor.expect("for");
        Expr series = expressions.expression();
        return new Stmt.Plot(
                at, name, title, value, series, cursor.accept("by") ? Optional.of(labelled()) : Optional.empty());
    }

    private Stmt.Plot.Labelled labelled() {
        String label = quoted().key();
        cursor.expect("=");
        return new Stmt.Plot.Labelled(label, expressions.expression());
    }

    private static List<Expr> sentence(Token quoted) {
        List<Expr> parts = new ArrayList<>();
        String text = quoted.key();
        int from = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', from)) {
            Place inside = quoted.at().shifted(open + 2);
            int close = text.indexOf('}', open);
            if (close < 0) {
                throw new SourceError(quoted.at().shifted(open + 1), "this `{` is never closed.");
            }
            parts.add(new Expr.Word(quoted.at(), text.substring(from, open)));
            parts.add(Syntax.whole(Cursor.over(text.substring(open + 1, close), inside, null)));
            from = close + 1;
        }
        parts.add(new Expr.Word(quoted.at(), text.substring(from)));
        return parts;
    }

    private Stmt assignmentOrCall(boolean isName) {
        Token first = cursor.peek();
        Optional<String> habit =
                isName || cursor.peek(1).is("(") || cursor.peek(1).is("[")
                        ? Optional.empty()
                        : Habits.forStatement(first);
        if (habit.isPresent() && !(endsInValue && cursor.peek(1).endsLine())) {
            throw new SourceError(first.at(), habit.get());
        }
        Expr target = expressions.expression();
        Token sign = cursor.peek();
        Stmt.Change change = sign.type() == Kind.SIGN ? CHANGES.get(sign.key()) : null;
        if (change != null) {
            cursor.next();
            if (!(target instanceof Expr.Name || target instanceof Expr.Member || target instanceof Expr.Index)) {
                throw new SourceError(
                        sign.at(), "only a variable, a field or an item can be set. To compare, write `==`.");
            }
            return new Stmt.Assign(first.at(), target, change, tolerant(expressions::expression));
        }
        if (endsInValue && sign.endsLine()) {
            return new Stmt.Return(first.at(), Optional.of(target));
        }
        if (target instanceof Expr.Call call) {
            return new Stmt.Do(first.at(), call);
        }
        if (sign.is(",")) {
            throw new SourceError(sign.at(), "set one thing at a time. To swap two, keep the first with `let`.");
        }
        if (!sign.endsLine()) {
            throw cursor.unexpected("`=`, `+=` or `-=`");
        }
        throw new SourceError(
                first.at(),
                target instanceof Expr.Binary binary && binary.operator() == Expr.Operator.EQUAL
                        ? "this compares, and changes nothing. To set a value, write one `=`."
                        : "this line does nothing. Keep its value with `let NAME = ...`, or call a rule as `NAME(...)`.");
    }
}
