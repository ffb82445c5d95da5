package fulcrum.rules;

import com.google.common.base.Suppliers;
import fulcrum.game.Actor;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.SourceError;
import fulcrum.rules.check.Checker;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Type;
import fulcrum.rules.check.Type.Sort;
import fulcrum.rules.form.DecisionForms;
import fulcrum.rules.form.Forms;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Section;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import fulcrum.strategy.Line;
import fulcrum.strategy.Strategy;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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

    private void checkNames(Section section, Fields fields) {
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
