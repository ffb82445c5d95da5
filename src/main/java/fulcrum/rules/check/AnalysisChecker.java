package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Hook;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.stream.Stream;

/** Checks the declarations that change no play, but say how a game is checked, shown and questioned. */
record AnalysisChecker(Checker checker) {
    void checkAll() {
        Rulebook book = checker.book;
        Stream.of(Hook.values()).forEach(hook -> book.hook(hook).ifPresent(rule -> hook(hook, rule)));
        book.namedOptions().forEach(this::option);
        book.decisions()
                .values()
                .forEach(decision -> decision.otherwise().forEach(name -> requireOption(decision, name)));
        book.strategies()
                .forEach(strategy -> strategy.base()
                        .ifPresent(base -> require(
                                "strategy",
                                base,
                                book.strategies().stream()
                                        .map(other -> other.name().text()))));
        book.listing(Decl.Listing.METRICS)
                .ifPresent(listing -> listing.names().forEach(metric -> require("metric", metric.name(), metrics())));
        book.word(Hook.RESOURCE).ifPresent(word -> require("metric", name(word), metrics()));
        book.word(Hook.GAME_MASTER)
                .ifPresent(word -> require(
                        "field of a character named", name(word), book.fields(Owner.CHARACTER).spellings().stream()));
        book.owners()
                .forEach(fields -> fields.all()
                        .forEach(field -> field.qualifier()
                                .ifPresent(group -> require(
                                        "group with an `any` named",
                                        (Expr.Name) group,
                                        fields.openGroups().stream()))));
        List<Hook> harm = List.of(Hook.HARM, Hook.HARMED, Hook.HARMS_TO_REMOVE);
        requireWith(harm, harm, "`audit:` needs all of `harm`, `harmed` and `harms_to_remove`, or none.");
        requireWith(
                List.of(Hook.STATS, Hook.POINTS, Hook.RANGE, Hook.TESTS, Hook.GROWS, Hook.CHOICES, Hook.KIT),
                List.of(Hook.STATS, Hook.POINTS, Hook.RANGE),
                "`creation:` needs `stats`, `points` and `range`.");
    }

    private void hook(Hook hook, Decl.Rule rule) {
        if (hook.isWord() && checker.book.word(hook).isEmpty()) {
            checker.complain(rule.name().at(), Words.quoted(rule.name().text()) + " takes a word in quotes.");
        }
        if (hook == Hook.FEWEST_SIDES && checker.book.fewestSides().isEmpty()) {
            checker.complain(rule.name().at(), "`fewest_sides` takes a plain number.");
        }
        // What these set is only noted, so it does not make a field one that play changes.
        List<Decl> changed = List.copyOf(checker.analysis.changed);
        checker.call(
                rule,
                List.of(Type.CHARACTER, Type.WORD).subList(0, rule.parameters().size()),
                rule.name());
        checker.analysis.changed.clear();
        checker.analysis.changed.addAll(changed);
        if (hook != Hook.HARMED
                && hook != Hook.KIT
                && !checker.analysis.effects().isPlain(new Expr.Call(rule.name(), List.of()), null)) {
            checker.complain(rule.name().at(), "this block only looks: it cannot roll, decide or change anything.");
        }
    }

    private void option(Decl.NamedOption option) {
        Rulebook book = checker.book;
        for (Expr.Name use : option.uses()) {
            // A house rule may have put a plain rule in the decision's place.
            if (!book.rules().containsKey(Fields.groupOf(use.key()))) {
                require(
                        "option",
                        use,
                        book.routines()
                                .flatMap(routine -> routine instanceof Decl.Decision decision
                                        ? decision.options().stream()
                                                .map(one -> decision.name().text() + "."
                                                        + one.name().text())
                                        : Stream.empty()));
            }
        }
        option.price()
                .ifPresent(price -> require(
                        "whole-number setting",
                        price,
                        book.fields(Owner.SETTINGS).all().stream()
                                .filter(field -> field.role() != Role.MEANS
                                        && checker.analysis.typeOf(field).is(Type.Sort.NUMBER))
                                .map(field -> field.name().text())));
    }

    private void requireOption(Decl.Decision decision, Expr.Name name) {
        require(
                "option",
                name,
                decision.options().stream().map(option -> option.name().text()));
    }

    private Stream<String> metrics() {
        Rulebook book = checker.book;
        return Stream.of(
                        book.reports().stream()
                                .map(field -> (field.owner() == Owner.SHARED ? "all." : "")
                                        + field.name().text()),
                        book.fields(Owner.CHARACTER).spellings().stream(),
                        book.fields(Owner.SHARED).spellings().stream().map("all."::concat),
                        Stream.of(Builtins.REMOVED))
                .flatMap(names -> names);
    }

    private void require(String what, Expr.Name name, Stream<String> among) {
        List<String> known = among.distinct().toList();
        if (known.stream().map(Words::key).noneMatch(name.key()::equals)) {
            checker.complain(name.at(), Words.unknown(what, name.text(), known));
        }
    }

    /** If the file has any of the first, it needs all of the second. */
    private void requireWith(List<Hook> any, List<Hook> needed, String message) {
        if (needed.stream().anyMatch(hook -> checker.book.hook(hook).isEmpty())) {
            any.stream()
                    .flatMap(hook -> checker.book.hook(hook).stream())
                    .findFirst()
                    .ifPresent(rule -> checker.complain(rule.name().at(), message));
        }
    }

    private static Expr.Name name(Expr.Word word) {
        return new Expr.Name(word.at(), Words.key(word.text()), word.text());
    }
}
