package fulcrum.language;

import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Token.Kind;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the declarations of a rules file. */
final class FileParser {
    private static final List<String> DECLARATIONS = List.of(
            "game",
            "settings",
            "rulings",
            "character",
            "side",
            "scene",
            "shared",
            "table",
            "conflict",
            "session",
            "rule",
            "decision",
            "strategy",
            "build",
            "study",
            "require",
            "ruling",
            "check",
            "plots",
            "audit",
            "creation",
            "options",
            "metrics",
            "readings",
            "story");

    private final Indentation layout;
    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final StatementParser statements;
    private final List<Decl> declarations = new ArrayList<>();
    private boolean whole = true;

    FileParser(String file, String text, Mistakes mistakes) {
        layout = new Indentation(file, text);
        cursor = new Cursor(layout.tokens());
        expressions = new ExpressionParser(cursor);
        statements = new StatementParser(cursor, mistakes);
    }

    Syntax.File read() {
        while (!cursor.at(Kind.END)) {
            if (!cursor.accept(Kind.DEDENT)) {
                int before = declarations.size();
                statements.line(this::declaration);
                whole &= declarations.size() > before;
            }
        }
        return new Syntax.File(declarations, whole);
    }

    private void declaration() {
        Token first = cursor.peek();
        if (first.type() != Kind.NAME) {
            throw cursor.unexpected("a declaration, such as `character:` or `conflict:`");
        }
        cursor.next();
        Place at = first.at();
        switch (first.key()) {
            case "game" -> title(at);
            case "settings" -> fields(Owner.SETTINGS, Role.VALUE);
            case "rulings" -> fields(Owner.SETTINGS, Role.RULING);
            case "character" -> fields(Owner.CHARACTER, Role.VALUE);
            case "side" -> fields(Owner.SIDE, Role.EACH_CONFLICT);
            case "scene" -> fields(Owner.SCENE, Role.VALUE);
            case "shared" -> fields(Owner.SHARED, Role.VALUE);
            case "table" -> declarations.add(fieldsOf(Owner.TABLE).table(cursor.name("the table's name")));
            case "conflict" -> rule(new Expr.Name(at, Decl.Rule.CONFLICT, "conflict"), List.of());
            case "session" -> {
                cursor.expect("starts");
                rule(new Expr.Name(at, Decl.Rule.SESSION, "session starts"), List.of());
            }
            case "rule" -> rule(cursor.name("the rule's name"), parameters());
            case "decision" -> decisions();
            case "strategy" -> strategy(joinedName("the strategy's name"));
            case "build" -> build(at);
            case "ruling", "check", "plots", "audit", "creation", "options", "metrics", "readings", "story" ->
                declarations.addAll(new AnalysisParser(cursor, layout, statements).read(first));
            case "study" -> study(at);
            case "require" -> {
                declarations.add(new Decl.Requirement(statements.require(at)));
                cursor.endLine();
            }
            default ->
                throw new SourceError(
                        at,
                        cursor.peek().is("=") || first.is("let")
                                ? "a value stands indented under `settings:`, `character:` or `shared:`."
                                : Habits.forStatement(first)
                                        .orElse(Words.unknown("declaration", first.text(), DECLARATIONS)));
        }
    }

    private void title(Place at) {
        if (!cursor.at(Kind.QUOTED)) {
            throw new SourceError(cursor.peek().at(), "the title stands in quotes, as in `game \"Pig\"`.");
        }
        String title = cursor.next().key();
        Optional<Token> base = cursor.accept("extends") ? Optional.of(statements.quoted()) : Optional.empty();
        cursor.endLine();
        declarations.add(new Decl.Title(at, title, base.map(name -> new Expr.Word(name.at(), name.key()))));
    }

    private FieldParser fieldsOf(Owner owner) {
        return new FieldParser(cursor, layout, statements, owner);
    }

    private void fields(Owner owner, Role role) {
        declarations.addAll(fieldsOf(owner).section(role));
    }

    private void rule(Expr.Name name, List<Expr.Name> parameters) {
        declarations.add(new Decl.Rule(name, parameters, statements.block(), meaning(name)));
    }

    private List<Expr.Name> parameters() {
        if (!cursor.accept("(") || cursor.accept(")")) {
            return List.of();
        }
        List<Expr.Name> names = names("a parameter's name");
        cursor.expect(")");
        return names;
    }

    private List<Expr.Name> names(String what) {
        List<Expr.Name> names = new ArrayList<>();
        do {
            names.add(cursor.name(what));
        } while (cursor.accept(","));
        return names;
    }

    /** A name that only scenarios use, and so may have their hyphens: "all-in". */
    private Expr.Name joinedName(String what) {
        int from = cursor.position();
        Place at = cursor.name(what).at();
        while (cursor.accept("-")) {
            cursor.next();
        }
        return new Expr.Name(at, Words.key(cursor.textSince(from)), cursor.textSince(from));
    }

    private void decisions() {
        List<Expr.Name> names = names("the decision's name");
        List<Expr.Name> parameters = parameters();
        if (parameters.isEmpty()) {
            throw new SourceError(
                    names.get(0).at(),
                    "say who decides, as in `decision " + names.get(0).text() + "(me):`.");
        }
        List<Stmt.Let> lets = new ArrayList<>();
        List<Decl.Option> options = new ArrayList<>();
        List<Expr.Name> otherwise = new ArrayList<>();
        statements.lines(() -> {
            Place at = cursor.peek().at();
            if (cursor.accept("let")) {
                lets.add(statements.let(at));
                cursor.endLine();
            } else if (cursor.accept("option")) {
                options.add(option());
            } else if (cursor.accept("otherwise")) {
                do {
                    otherwise.add(cursor.name("an option's name"));
                } while (cursor.accept("or"));
                cursor.endLine();
            } else {
                throw new SourceError(
                        at, "a decision holds only `let` and `option` lines. What happens goes under an option.");
            }
        });
        names.forEach(
                name -> declarations.add(new Decl.Decision(name, parameters, lets, options, otherwise, meaning(name))));
    }

    private Decl.Option option() {
        Expr.Name name = cursor.name("the option's name");
        Optional<Expr.Selection> items =
                cursor.peek(1).is("in") ? Optional.of(expressions.selection(Optional.empty())) : Optional.empty();
        Optional<Expr> condition = cursor.accept("if") ? Optional.of(expressions.expression()) : Optional.empty();
        if (cursor.peek().endsLine() && cursor.peek(1).type() != Kind.INDENT) {
            cursor.endLine();
            return new Decl.Option(name, items, condition, List.of(), meaning(name));
        }
        return new Decl.Option(name, items, condition, statements.block(), meaning(name));
    }

    private void strategy(Expr.Name name) {
        Optional<Expr.Name> base =
                cursor.accept("extends") ? Optional.of(joinedName("a strategy's name")) : Optional.empty();
        List<Decl.Lines> lists = new ArrayList<>();
        statements.lines(() -> {
            List<Expr.Name> decisions = names("a decision's name");
            List<Expr.Word> lines = new ArrayList<>();
            statements.lines(() -> {
                cursor.accept("-");
                Place at = cursor.peek().at();
                int from = cursor.position();
                Syntax.strategyLine(cursor);
                lines.add(new Expr.Word(at, cursor.textSince(from)));
                cursor.endLine();
            });
            decisions.forEach(decision -> lists.add(new Decl.Lines(decision, lines)));
        });
        declarations.add(new Decl.Strategy(name, base, lists, meaning(name)));
    }

    private void build(Place at) {
        List<Decl.Axis> choices = new ArrayList<>();
        List<Expr> conditions = new ArrayList<>();
        statements.lines(() -> {
            if (cursor.accept("require")) {
                conditions.add(statements.require(at).condition());
            } else {
                choices.add(axis());
            }
            cursor.endLine();
        });
        declarations.add(new Decl.Build(at, choices, conditions));
    }

    private void study(Place at) {
        String title = statements.quoted().key();
        List<Decl.Axis> axes = new ArrayList<>();
        if (cursor.accept("for")) {
            do {
                axes.add(axis());
            } while (cursor.accept(","));
        }
        if (axes.size() > 2) {
            throw new SourceError(axes.get(2).name().at(), "a study is a table, so it varies at most two things.");
        }
        declarations.add(new Decl.Study(at, title, axes, statements.blockWithValue()));
    }

    private Decl.Axis axis() {
        Expr.Name path = cursor.path();
        cursor.expect("in");
        return new Decl.Axis(path, expressions.defaultValue());
    }

    private String meaning(Expr.Name name) {
        return layout.meaning(name.at().location().line());
    }
}
