package fulcrum.rules.write;

import fulcrum.game.Axis;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Scope;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.Cell;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Hints;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One writing of a trial, or of a calculation: its parts, and what they share. */
final class Writer {
    final Emitter out;
    final Forms forms;
    final Analysis analysis;
    final Rulebook book;
    final Scenario scenario;
    final Mistakes mistakes;
    final Store store;
    final Variants variants;
    final Cast cast = new Cast(this);
    final Members members = new Members(this);
    final Expressions expressions = new Expressions(this);
    final Selections selections = new Selections(this);
    final Calls calls = new Calls(this);
    final Players players = new Players(this);

    private @Nullable RulesTable table;
    private boolean aside;

    Writer(Script script, Hints hints, Forms forms, Scenario scenario, Mistakes mistakes, List<Axis> axes) {
        this.forms = forms;
        this.analysis = forms.analysis();
        this.book = forms.book();
        this.out = new Emitter(script, hints, book.start());
        this.scenario = scenario;
        this.mistakes = mistakes;
        this.store = new Store(this);
        this.variants = new Variants(this, axes);
    }

    void seatAt(RulesTable seated) {
        table = seated;
    }

    /** @throws SourceError in a study or a calculation, which has none */
    RulesTable table() {
        if (table == null) {
            throw out.error("this has a meaning only in play.");
        }
        return table;
    }

    boolean watches(Play.Watch watch) {
        return table != null && !aside && table.trial().watches(watch);
    }

    Symbolic evaluate(Expr expression, Scope<Local> scope) {
        return expressions.evaluate(expression, scope);
    }

    Flag holds(Expr condition, Scope<Local> scope) {
        Symbolic value = evaluate(condition, scope);
        return Symbolics.holds(out.at(condition.at()), value);
    }

    boolean isPlain(Expr expression, Scope<Local> scope) {
        return analysis.effects().isPlain(expression, scope.within());
    }

    /** A name gets a cell only if its rule sets it somewhere. */
    Scope<Local> bind(Scope<Local> scope, Expr.Name name, Symbolic value) {
        boolean changes =
                analysis.effects().assignedIn(scope.within()).contains(name.key()) && !(value instanceof Group);
        return scope.with(
                name,
                changes
                        ? new Local.Changing(new Cell(
                                out.at(name.at()), name.at().location().toString(), Words.quoted(name.text()), value))
                        : new Local.Fixed(value));
    }

    /** Writes what is only being thought about, and so is neither told nor counted. */
    <T> T aside(Supplier<T> body) {
        boolean before = aside;
        aside = true;
        try {
            return body.get();
        } finally {
            aside = before;
        }
    }

    /** Shows the working of the rules in the story. Each part is text, a phrase or a value. */
    void show(Place at, String template, Object... parts) {
        if (watches(Play.Watch.STORY)) {
            Object[] phrases = Stream.of(parts)
                    .map(part -> part instanceof Symbolic value ? Spelling.phrase(value) : part)
                    .toArray();
            out.script().when(out.isPlaying(), () -> out.script().detail(at.brief(), template, phrases));
        }
    }
}
