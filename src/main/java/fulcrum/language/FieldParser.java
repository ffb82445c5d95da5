package fulcrum.language;

import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Token.Kind;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the sections that declare fields, and tables. */
final class FieldParser {
    private final Cursor cursor;
    private final Indentation layout;
    private final ExpressionParser expressions;
    private final StatementParser statements;
    private final Owner owner;
    private final List<Decl.Field> fields = new ArrayList<>();
    private final List<List<Expr.Word>> rows = new ArrayList<>();

    FieldParser(Cursor cursor, Indentation layout, StatementParser statements, Owner owner) {
        this.cursor = cursor;
        this.layout = layout;
        this.expressions = new ExpressionParser(cursor);
        this.statements = statements;
        this.owner = owner;
    }

    List<Decl.Field> section(Role role) {
        statements.lines(() -> line(role, ""));
        return fields;
    }

    Decl.Table table(Expr.Name name) {
        return new Decl.Table(name, section(Role.VALUE), rows, meaning(name));
    }

    private void line(Role role, String group) {
        Token first = cursor.peek();
        if (owner == Owner.TABLE && cursor.accept(Kind.ROW)) {
            row(first);
        } else if (first.is("each") && cursor.peek(1).is("conflict")) {
            inner(Role.EACH_CONFLICT, group);
            return;
        } else if (first.is("in") && cursor.peek(1).is("play")) {
            inner(Role.IN_PLAY, group);
            return;
        } else if (owner == Owner.SCENE && first.is("sides") && cursor.peek(1).type() == Kind.NAME) {
            namedSides();
            return;
        } else if (owner == Owner.SCENE && first.is("side") && cursor.peek(2).endsLine() && cursor.accept("side")) {
            Expr.Name name = dotted(group);
            fields.add(Decl.Field.bare(owner, Role.ONE_SIDE, name, meaning(name)));
        } else if ((first.is("report") || first.is("reading") || first.is("average"))
                && cursor.peek(2).is("=")) {
            derived(cursor.next());
        } else {
            Expr.Name name = dotted(group);
            if (cursor.peek().is(":")) {
                requireGroup(name);
                if (owner == Owner.SCENE) {
                    fields.add(Decl.Field.bare(owner, Role.GROUP, name, meaning(name)));
                }
                statements.lines(() -> line(role, name.text() + "."));
                return;
            }
            field(role, name);
        }
        cursor.endLine();
    }

    /** {@code each conflict:} or {@code in play:}. */
    private void inner(Role role, String group) {
        Token first = cursor.next();
        String words = first.text() + " " + cursor.next().text();
        if (owner != Owner.CHARACTER && owner != Owner.SHARED) {
            throw new SourceError(first.at(), Words.quoted(words + ":") + " stands inside `character:` or `shared:`.");
        }
        statements.lines(() -> line(role, group));
    }

    private void namedSides() {
        cursor.next();
        Expr.Name name = cursor.name("a name");
        fields.add(Decl.Field.bare(owner, Role.NAMED_SIDES, name, meaning(name)));
        if (cursor.peek().endsLine()) {
            cursor.endLine();
        } else {
            fields.addAll(new FieldParser(cursor, layout, statements, Owner.SIDE).section(Role.VALUE));
        }
    }

    private void requireGroup(Expr.Name name) {
        Token next = cursor.peek(1);
        if (!next.endsLine() && !cursor.peek(2).is("=")) {
            throw new SourceError(cursor.peek().at(), "a field takes `=`, as in `" + name.text() + " = 10`.");
        }
    }

    private Expr.Name dotted(String group) {
        Expr.Name first = cursor.name("a field's name");
        StringBuilder text = new StringBuilder(group).append(first.text());
        while (cursor.accept(".")) {
            text.append('.').append(cursor.name("a field's name").text());
        }
        Token next = cursor.peek();
        if (next.is("-") || (next.type() == Kind.NAME && cursor.peek(1).is("=") && !next.is("means"))) {
            throw new SourceError(next.at(), "in a rules file, the words of a name are joined by `_`.");
        }
        return new Expr.Name(first.at(), Words.key(text.toString()), text.toString());
    }

    private void derived(Token word) {
        boolean reports = !word.is("reading");
        if (owner != Owner.CHARACTER && !(reports && owner == Owner.SHARED)) {
            throw new SourceError(
                    word.at(),
                    Words.quoted(word.text()) + " stands under `character:`" + (reports ? " or `shared:`." : "."));
        }
        Expr.Name name = cursor.name("a name");
        cursor.expect("=");
        formula(word.is("average") ? Role.AVERAGE : reports ? Role.REPORT : Role.READING, name);
    }

    private void formula(Role role, Expr.Name name) {
        int from = cursor.position();
        boolean ofSome = role == Role.AVERAGE && owner == Owner.SHARED;
        Expr value = ofSome ? expressions.expression() : statements.tolerant(expressions::expression);
        String typed = cursor.textSince(from);
        Optional<Expr> counted =
                ofSome && cursor.accept("if") ? Optional.of(expressions.expression()) : Optional.empty();
        fields.add(
                new Decl.Field(owner, role, name, Optional.of(value), typed, Optional.empty(), counted, meaning(name)));
    }

    private void field(Role role, Expr.Name name) {
        if (cursor.accept("means")) {
            formula(Role.MEANS, name);
            return;
        }
        Optional<Expr> value = Optional.empty();
        String typed = "";
        if (cursor.accept("=")) {
            int from = cursor.position();
            Expr read = statements.tolerant(expressions::defaultValue);
            typed = cursor.textSince(from);
            value = Optional.of(isDiceWithModifier(read) ? ExpressionParser.dice(read.at(), typed) : read);
        }
        boolean each = cursor.peek().is("of");
        Optional<Decl.Domain> domain = cursor.accept("in") || cursor.accept("of")
                ? Optional.of(new Decl.Domain(expressions.defaultValue(), each))
                : Optional.empty();
        if (value.isEmpty() && domain.isEmpty()) {
            throw new SourceError(
                    cursor.peek().at(),
                    "give " + Words.quoted(name.text()) + " a default, as in `" + name.text()
                            + " = 0`, or say what a scenario must write, as in `" + name.text() + " in 1..10`.");
        }
        Optional<Expr> names = name.key().endsWith(".any") && cursor.accept("for")
                ? Optional.of(cursor.name("another group's name"))
                : Optional.empty();
        fields.add(new Decl.Field(owner, role, name, value, typed, domain, names, meaning(name)));
    }

    /** A default such as {@code 1d8 + 3} is one roll, as it would be in a scenario. */
    private static boolean isDiceWithModifier(Expr value) {
        return value instanceof Expr.Binary
                && value.all().anyMatch(Expr.Dice.class::isInstance)
                && value.all()
                        .allMatch(part -> part instanceof Expr.Dice
                                || part instanceof Expr.Numeral
                                || part instanceof Expr.Binary);
    }

    private void row(Token line) {
        String text = line.text().replaceFirst("\\|\\h*#[^|]*$", "|");
        if (text.matches("[-|:\\h]*")) {
            return;
        }
        List<Expr.Word> cells = new ArrayList<>();
        for (int from = 1; from < text.length(); ) {
            int end = text.indexOf('|', from) < 0 ? text.length() : text.indexOf('|', from);
            String cell = text.substring(from, end);
            Place at =
                    line.at().shifted(from + cell.length() - cell.stripLeading().length());
            cells.add(new Expr.Word(at, cell.strip().replaceAll("^[\"“](.*)[\"”]$", "$1")));
            from = end + 1;
        }
        rows.add(cells);
    }

    private String meaning(Expr.Name name) {
        return layout.meaning(name.at().location().line());
    }
}
