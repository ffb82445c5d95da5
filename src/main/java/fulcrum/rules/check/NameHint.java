package fulcrum.rules.check;

import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what was probably meant by a name that is spelt rightly, but means nothing where it stands. */
record NameHint(Checker checker, Expr.Name name, Scope<Type> scope) {
    private static final Pattern NAME_THEN_DIE = Pattern.compile("(\\w+)(d\\d+)");

    Optional<String> find() {
        Rulebook book = checker.book;
        String quoted = Words.quoted(name.text());
        Matcher joined = NAME_THEN_DIE.matcher(name.text());
        Optional<String> known = Optional.empty();
        if (book.callee(name.key(), scope.within()).isPresent() || Builtins.FUNCTIONS.containsKey(name.key())) {
            known = Optional.of(quoted + " is called with brackets: `" + name.text() + "(...)`."
                    + (book.callee(name.key(), scope.within()).isPresent()
                            ? ""
                            : " For a variable of that name, start with `let " + name.text() + " = ...`."));
        } else if (!book.fields(Owner.CHARACTER).fitting(name.key()).isEmpty()
                || Builtins.isMember(Owner.CHARACTER, name.key())) {
            List<String> owners = scope.bindings().stream()
                    .filter(binding -> binding.value().is(Sort.CHARACTER))
                    .map(Scope.Binding::text)
                    .toList();
            known = Optional.of(quoted + " belongs to a character. Say whose: "
                    + fieldOf(owners.isEmpty() ? List.of("c") : owners) + ".");
        } else if (!rows().isEmpty()) {
            known = Optional.of(quoted + " is a column of a table. Say of which row: " + fieldOf(rows()) + ".");
        } else if (isWord()) {
            known = Optional.of("a word stands in quotes: `\"" + name.text() + "\"`.");
        } else if (joined.matches() && checker.names.knows(Words.key(joined.group(1)), scope)) {
            known = Optional.of("for a number of dice that is worked out, write `roll " + joined.group(1) + " of "
                    + joined.group(2) + "`. That is a pool, which `sum(...)` adds up.");
        } else if (!book.fields(Owner.SCENE).fitting(name.key()).isEmpty()) {
            known = Optional.of(quoted + " belongs to the scene. Write `scene." + name.text() + "`.");
        } else if (!book.fields(Owner.SETTINGS).fitting(name.key()).isEmpty()) {
            known = Optional.of("write its group too: `"
                    + book.fields(Owner.SETTINGS).fitting(name.key()).get(0).replace('-', '_') + "`.");
        } else if (List.of("null", "nil", "nothing").contains(name.key())) {
            known = Optional.of("write `none`.");
        }
        return known;
    }

    private String fieldOf(List<String> owners) {
        return owners.stream()
                .distinct()
                .map(owner -> "`" + owner + "." + name.text() + "`")
                .collect(Collectors.joining(" or "));
    }

    /** The variables that hold a row with this column. */
    private List<String> rows() {
        return scope.bindings().stream()
                .filter(binding -> binding.value().is(Sort.ROW)
                        && binding.value().fields().stream()
                                .anyMatch(fields -> !fields.fitting(name.key()).isEmpty()))
                .map(Scope.Binding::text)
                .toList();
    }

    /** Whether it names a row, or a word that some field admits. */
    private boolean isWord() {
        Stream<Expr> rows = checker.book.tables().values().stream()
                .flatMap(table -> table.lines().stream())
                .flatMap(lines -> lines.stream().skip(1))
                .map(row -> row.get(0));
        Stream<Expr> admitted = checker.book
                .owners()
                .flatMap(fields -> fields.all().stream())
                .flatMap(field -> field.domain().stream())
                .flatMap(domain -> domain.values().all());
        return Stream.concat(rows, admitted)
                .anyMatch(part ->
                        part instanceof Expr.Word word && Words.key(word.text()).equals(name.key()));
    }
}
