package fulcrum.rules;

import com.google.common.base.Suppliers;
import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.SourceError;
import fulcrum.language.StrategyLine;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Checker;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Type;
import fulcrum.rules.check.Type.Sort;
import fulcrum.rules.form.DecisionForms;
import fulcrum.rules.form.Forms;
import fulcrum.rules.write.Inspection;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Strategy;
import fulcrum.strategy.Vocabulary;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks what a scenario says against its rules file: its strategies' lines, and the rows and characters that it names. */
record ScenarioChecks(Forms forms, Scenario scenario, Mistakes mistakes) {
    void run() {
        Rulebook book = forms.book();
        checkNames(scenario.rules(), book.fields(Owner.SETTINGS));
        checkNames(scenario.values(), book.fields(Owner.SHARED));
        scenario.characters().stream()
                .map(Actor::values)
                .distinct()
                .forEach(values -> checkNames(values, book.fields(Owner.CHARACTER)));
        scenario.conflicts().forEach(conflict -> checkNames(conflict.values(), book.fields(Owner.SCENE)));
        readByLines();
        for (Conflict conflict : scenario.conflicts()) {
            if (conflict.sides().size() > Limits.SIDES) {
                mistakes.add(
                        conflict.values().at(),
                        "this has " + conflict.sides().size() + " sides; the limit is " + Limits.SIDES + ".");
            }
        }
        Inspection.check(forms, scenario, mistakes);
    }

    /** Checks the scenario's own lines, and gives the fields and rules that they read. */
    Set<Decl> readByLines() {
        Set<Decl> read = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<String> ownFiles = forms.book().sources().stream().map(Source::name).collect(Collectors.toSet());
        Supplier<DecisionForms.LineReader> reader =
                Suppliers.memoize(() -> forms.decisions().readerFor(scenario, forms.fields()));
        for (Strategy strategy : scenario.writtenStrategies()) {
            strategy.lists().forEach((decision, lines) -> {
                Decl.Decision declared =
                        Objects.requireNonNull(forms.book().decisions().get(Words.key(decision.name())));
                for (Line line : lines.stream()
                        .filter(line -> !ownFiles.contains(line.at().file()))
                        .toList()) {
                    try {
                        if (forms.book().listing(Decl.Listing.READINGS).isPresent()) {
                            requireReadings(decision, reader.get().read(line), reader.get());
                        }
                        read.addAll(Checker.checkLine(
                                forms.analysis(),
                                declared,
                                reader.get().read(line),
                                scenario.get(Format.PARAMS).names(),
                                reader.get().words()::contains,
                                mistakes));
                    } catch (SourceError error) {
                        error.addTo(mistakes);
                    }
                }
            });
        }
        return read;
    }

    /** Where the game lists what a condition can read, a slip is answered from that list. */
    private void requireReadings(Decision decision, StrategyLine line, DecisionForms.LineReader reader) {
        Vocabulary vocabulary = scenario.vocabulary(decision);
        List<Expr> parts = line.condition().stream().flatMap(Expr::all).toList();
        Set<String> known = new HashSet<>(Set.of("rules", "scene", "params", Builtins.ME));
        parts.stream()
                .filter(Expr.Selection.class::isInstance)
                .forEach(part -> known.add(((Expr.Selection) part).item().key()));
        Predicate<String> isName = key -> known.contains(key)
                || reader.known().test(key)
                || Builtins.isMember(Owner.CHARACTER, key)
                || Builtins.isMember(Owner.SIDE, key);
        for (Expr part : parts) {
            List<Expr.Name> path = path(part);
            String typed = path.stream().map(Expr.Name::text).collect(Collectors.joining("."));
            String key = Words.key(typed);
            boolean elsewhere = forms.decisions().all().stream()
                    .anyMatch(other -> other.reading(key).isPresent());
            boolean inner = parts.stream()
                    .anyMatch(outer -> outer instanceof Expr.Member member
                            && member.owner().equals(part));
            if (!path.isEmpty()
                    && !inner
                    && !vocabulary.knows(key)
                    && (elsewhere || !path.stream().map(Expr.Name::key).allMatch(isName))) {
                throw new SourceError(path.get(0).at(), vocabulary.unknown(typed));
            }
        }
    }

    /** The names of {@code a.b.c}; none for any other expression. */
    private static List<Expr.Name> path(Expr expression) {
        if (expression instanceof Expr.Member member && !path(member.owner()).isEmpty()) {
            return Stream.concat(path(member.owner()).stream(), Stream.of(member.name()))
                    .toList();
        }
        return expression instanceof Expr.Name name ? List.of(name) : List.of();
    }

    private void checkNames(FormValues section, Fields fields) {
        for (Decl.Field field : fields.all()) {
            Type type = forms.analysis().typeOf(field);
            Type each = type.hasItems() ? type.each() : type;
            if (each.is(Sort.ROW, Sort.CHARACTER)) {
                forms.fields().given(section, fields, field.name().key()).stream()
                        .flatMap(given -> given instanceof List<?> list ? list.stream() : Stream.of(given))
                        .flatMap(given -> given instanceof Name name ? Stream.of(name) : Stream.empty())
                        .forEach(name -> checkName(name, each));
            }
        }
    }

    /** Of the rows or the characters that a value of this kind can be. */
    List<String> names(Type type) {
        return tableOf(type)
                .map(key -> scenario.get(
                                Objects.requireNonNull(forms.fields().tables().get(key)))
                        .names())
                .orElseGet(() -> type.is(Sort.CHARACTER)
                        ? scenario.characters().stream().map(Actor::name).toList()
                        : List.of());
    }

    private Optional<String> tableOf(Type type) {
        return forms.book().tables().values().stream()
                .filter(one -> type.fields().equals(Optional.of(one.fields())))
                .map(one -> one.name().key())
                .findFirst();
    }

    private void checkName(Name name, Type type) {
        Optional<String> table = tableOf(type);
        List<String> known = names(type);
        if (known.stream().map(Words::key).noneMatch(name.key()::equals)) {
            mistakes.unknown(
                    table.map(key -> "row of " + Words.quoted(key) + " named").orElse("character"), name, known);
        }
    }
}
