package fulcrum.rules;

import fulcrum.game.Actor;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.language.Syntax;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Checker;
import fulcrum.rules.check.Effects;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.form.DecisionForms;
import fulcrum.rules.form.Forms;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notes what the text of a rules file declares or asks for to no effect. */
record Unused(Forms forms, Scenario scenario, Mistakes slips) {
    void note() {
        noteAbsentPicks();
        Rulebook book = forms.book();
        Set<Decl> readByLines = new ScenarioChecks(forms, scenario, new Mistakes()).readByLines();
        Predicate<Decl> unused =
                declaration -> !forms.analysis().isUsed(declaration) && !readByLines.contains(declaration);
        book.rules().values().stream()
                .filter(unused)
                .forEach(rule -> note(rule.name().at(), "nothing calls the rule " + quoted(rule.name()) + "."));
        book.decisions().values().stream()
                .filter(unused)
                .forEach(decision ->
                        note(decision.name().at(), "nothing calls the decision " + quoted(decision.name()) + "."));
        book.owners()
                .flatMap(fields -> fields.all().stream())
                .filter(field -> unused.test(field) && !isMeasured(field))
                .forEach(field -> note(field.name().at(), "nothing reads " + quoted(field.name()) + "."));
        book.routines()
                .flatMap(routine -> Stmt.all(Effects.statementsOf(routine)))
                .filter(statement -> statement instanceof Stmt.For loop && asksForTheRemoved(loop))
                .forEach(
                        loop -> note(
                                loop.at(),
                                "this loop asks for removed characters, but skips them. End the line with `including removed`."));
    }

    /** A game's own line may name a character whom only some scenarios have, so this is no mistake. */
    private void noteAbsentPicks() {
        DecisionForms.LineReader reader = forms.decisions().readerFor(scenario, forms.fields());
        Set<String> played = scenario.cast().stream()
                .map(actor -> actor.get(Actor.STRATEGY).key())
                .collect(Collectors.toSet());
        for (Decl.Strategy strategy : forms.book().strategies()) {
            if (!played.contains(strategy.name().key())) {
                continue;
            }
            for (Decl.Lines list : strategy.lists()) {
                Decl.Decision decision = Objects.requireNonNull(
                        forms.book().decisions().get(list.decision().key()));
                for (Expr.Word line : list.lines()) {
                    Checker.checkLine(
                            forms.analysis(),
                            decision,
                            Syntax.strategyLine(line.text(), line.at().location(), reader.known()),
                            List.of(),
                            reader.words()::contains,
                            slips);
                }
            }
        }
    }

    /** Whether it skips the very characters that its {@code where} or its first line is about. */
    static boolean asksForTheRemoved(Stmt.For loop) {
        String item = loop.items().item().key();
        Stmt first = loop.inner().isEmpty() ? loop : loop.inner().get(0);
        return !loop.includesRemoved()
                && (loop.items().where().filter(where -> wants(where, item)).isPresent()
                        || (first instanceof Stmt.If choice && wants(choice.condition(), item))
                        || (first instanceof Stmt.Assign assign
                                && isRemoval(assign.target(), item)
                                && assign.value() instanceof Expr.Truth truth
                                && !truth.holds()));
    }

    private static boolean wants(Expr condition, String item) {
        return isRemoval(condition, item)
                || (condition instanceof Expr.Binary both
                        && (both.operator() == Expr.Operator.AND || both.operator() == Expr.Operator.OR)
                        && (wants(both.left(), item) || wants(both.right(), item)));
    }

    private static boolean isRemoval(Expr expression, String item) {
        return expression instanceof Expr.Member member
                && member.name().key().equals(Builtins.REMOVED)
                && member.owner() instanceof Expr.Name owner
                && owner.key().equals(item);
    }

    /** A metric is read at the end of the trial, and a measure may read a setting. */
    private boolean isMeasured(Decl.Field field) {
        String key = field.name().key();
        boolean metric = field.role() == Decl.Role.VALUE
                && (field.owner() == Decl.Owner.CHARACTER || field.owner() == Decl.Owner.SHARED)
                && forms.analysis().isChanged(field)
                && forms.analysis().typeOf(field).isNumeric();
        return metric
                || (field.owner() == Decl.Owner.CHARACTER && key.equals(Builtins.REMOVED))
                || (field.owner() == Decl.Owner.SETTINGS
                        && Stream.of(Format.MEASURES, Format.STOP_IF)
                                .flatMap(section -> scenario.values().typed(section).stream())
                                .anyMatch(typed -> Words.key(typed.yaml()).contains(Fields.lastPart(key))));
    }

    /** A file that is extended is checked on its own, where all of it is in use. */
    private void note(Place at, String cause) {
        if (at.location().file().equals(forms.book().start().location().file())) {
            slips.add(at.location(), cause);
        }
    }

    private static String quoted(Expr.Name name) {
        return Words.quoted(name.text());
    }
}
