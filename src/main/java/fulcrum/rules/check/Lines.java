package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Words;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads strategy lines, which may spell the game's names with hyphens and spaces, as a scenario does. */
public final class Lines {
    private Lines() {}

    /**
     * Whether a key is a name of several words.
     *
     * @param more the keys of a scenario's own names
     */
    public static Predicate<String> names(Rulebook book, Set<String> more) {
        Set<String> keys = new HashSet<>(more);
        book.owners()
                .flatMap(fields -> fields.spellings().stream())
                .map(Words::key)
                .forEach(keys::add);
        Stream.of(book.readings().keySet(), book.tables().keySet(), book.rules().keySet(), Builtins.GLOBALS.keySet())
                .forEach(keys::addAll);
        for (Decl.Decision decision : book.decisions().values()) {
            decision.parameters().forEach(parameter -> keys.add(parameter.key()));
            decision.lets().forEach(let -> keys.add(let.name().key()));
            for (Decl.Option option : decision.options()) {
                keys.add(option.name().key());
                option.items().ifPresent(items -> keys.add(items.item().key()));
            }
        }
        return keys::contains;
    }

    /** The keys of every word and row that the rules name. */
    public static Set<String> words(Rulebook book) {
        Stream<Stmt> statements = Stream.<Decl>concat(
                        Stream.concat(book.rules().values().stream(), book.decisions().values().stream()),
                        book.owners().flatMap(fields -> fields.all().stream()))
                .flatMap(declaration -> Effects.statementsOf(declaration).stream());
        Stream<Expr> domains = book.owners()
                .flatMap(fields -> fields.all().stream())
                .flatMap(field -> field.domain().stream())
                .flatMap(domain -> domain.values().all());
        Stream<String> typed = Stream.concat(Stmt.expressionsIn(statements.toList()), domains)
                .flatMap(part -> part instanceof Expr.Word word ? Stream.of(word.text()) : Stream.empty());
        return Stream.concat(typed, book.owners().flatMap(fields -> fields.spellings().stream()))
                .filter(word -> word.length() <= Limits.NAME_LENGTH)
                .map(Words::key)
                .collect(Collectors.toSet());
    }
}
