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
    private final Layout layout;
    private final ExpressionParser expressions;
    private final StatementParser statements;
    private final Owner owner;
    private final List<Decl.Field> fields = new ArrayList<>();
    private final List<List<Expr.Word>> rows = new ArrayList<>();

    FieldParser(Cursor cursor, Layout layout, StatementParser statements, Owner owner) {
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
            if (owner != Owner.CHARACTER) {
                throw new SourceError(first.at(), "`each conflict:` stands inside `character:`.");
            }
            cursor.next();
            cursor.next();
            statements.lines(() -> line(Role.EACH_CONFLICT, group));
            return;
        } else if ((first.is("report") || first.is("reading")) && cursor.peek(2).is("=")) {
            derived(cursor.next());
        } else {
            Expr.Name name = dotted(group);
            if (cursor.peek().is(":")) {
                requireGroup(name);
                statements.lines(() -> line(role, name.text() + "."));
                return;
            }
            field(role, name);
        }
        cursor.endLine();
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
        boolean reports = word.is("report");
        if (owner != Owner.CHARACTER && !(reports && owner == Owner.SHARED)) {
            throw new SourceError(
                    word.at(),
                    Words.quoted(word.text()) + " stands under `character:`" + (reports ? " or `shared:`." : "."));
        }
        Expr.Name name = cursor.name("a name");
        cursor.expect("=");
        formula(reports ? Role.REPORT : Role.READING, name);
    }

    private void formula(Role role, Expr.Name name) {
        int from = cursor.position();
        Expr value = statements.tolerant(expressions::expression);
        fields.add(new Decl.Field(
                owner, role, name, Optional.of(value), cursor.textSince(from), Optional.empty(), meaning(name)));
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
        fields.add(new Decl.Field(owner, role, name, value, typed, domain, meaning(name)));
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
