package fulcrum.language;

import fulcrum.language.Token.Kind;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the declarations that change no play, but say how a game is checked, shown and questioned. */
record AnalysisParser(Cursor cursor, Indentation layout, StatementParser statements) {
    /** From after its first word. */
    List<Decl> read(Token first) {
        List<Decl> read = new ArrayList<>();
        switch (first.key()) {
            case "ruling" -> {
                read.add(new Decl.Ruling(statements.quoted().key()));
                cursor.endLine();
            }
            case "story" ->
                statements.lines(() -> {
                    cursor.expect("said");
                    read.add(new Decl.StorySaid(first.at()));
                    cursor.endLine();
                });
            case "check", "plots" -> read.add(hook(first));
            case "audit", "creation" -> statements.lines(() -> read.add(hook(first)));
            case "options" -> statements.lines(() -> read.add(option()));
            default -> read.add(listing(first));
        }
        return read;
    }

    private Decl hook(Token section) {
        int from = cursor.position();
        Place at = cursor.name("a name").at();
        while (cursor.at(Kind.NAME)) {
            cursor.next();
        }
        String text = cursor.textSince(from);
        Hook hook = Hook.named(section.key(), new Expr.Name(at, Words.key(text), text));
        return new Decl.Rule(
                new Expr.Name(at, hook.key(), text),
                hook.parameters().stream()
                        .map(name -> new Expr.Name(at, name, name))
                        .toList(),
                hook.givesValue() ? statements.blockWithValue() : statements.block(),
                "");
    }

    private Decl option() {
        Expr.Name name = cursor.name("the option's name");
        List<Expr.Name> uses = cursor.accept(":") ? paths() : List.of();
        Optional<Expr.Name> price = cursor.accept("costs") ? Optional.of(cursor.path()) : Optional.empty();
        cursor.endLine();
        return new Decl.NamedOption(name, uses, price, meaning(name));
    }

    private Decl listing(Token kind) {
        List<Decl.Listed> names = new ArrayList<>();
        statements.lines(() -> {
            paths().forEach(name -> names.add(new Decl.Listed(name, meaning(name))));
            cursor.endLine();
        });
        return new Decl.Listing(new Expr.Name(kind.at(), kind.key(), kind.text()), names);
    }

    private List<Expr.Name> paths() {
        List<Expr.Name> paths = new ArrayList<>();
        do {
            paths.add(cursor.path());
        } while (cursor.accept(","));
        return paths;
    }

    private String meaning(Expr.Name name) {
        return layout.meaning(name.at().location().line());
    }
}
