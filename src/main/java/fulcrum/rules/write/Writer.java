package fulcrum.rules.write;

import fulcrum.game.Axis;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Scope;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Hints;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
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
    final RecentReads reads;
    final WorkingCopies copies = new WorkingCopies(this);
    final Members members = new Members(this);
    final Expressions expressions = new Expressions(this);
    final Selections selections = new Selections(this);
    final TurnOrders turnOrders = new TurnOrders(this);
    final Calls calls = new Calls(this);
    final Players players = new Players(this);

    private @Nullable RulesTable table;
    private Manner manner = Manner.PLAYED;
    private @Nullable Inspection inspection;
    private int depth;
    private boolean quiet;

    private enum Manner {
        PLAYED,
        /** A strategy's line, of which only the luck is told. */
        WEIGHED,
        IMAGINED
    }

    Writer(Script script, Hints hints, Forms forms, Scenario scenario, Mistakes mistakes, List<Axis> axes) {
        this.forms = forms;
        this.analysis = forms.analysis();
        this.book = forms.book();
        this.out = new Emitter(script, hints, book.start());
        this.scenario = scenario;
        this.reads = new RecentReads(script);
        this.mistakes = mistakes;
        this.store = new Store(this);
        this.variants = new Variants(this, axes);
    }

    void seatAt(RulesTable seated) {
        table = seated;
    }

    void inspectFor(Inspection inspecting) {
        inspection = inspecting;
    }

    /** What is being worked out from the scenario alone, if anything is. */
    Optional<Inspection> inspection() {
        return Optional.ofNullable(inspection);
    }

    boolean isInPlay() {
        return table != null;
    }

    /** Whether the story shows the working of the rules at this place. */
    boolean shows(Place at) {
        return watches(Play.Watch.STORY) && book.showsWorking(at);
    }

    /** @throws SourceError in a study or a calculation, which has none */
    RulesTable table() {
        if (table == null) {
            throw out.error("this has a meaning only in play.");
        }
        return table;
    }

    boolean watches(Play.Watch watch) {
        return table != null && manner == Manner.PLAYED && table.trial().watches(watch);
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
                        ? new Local.Changing(new Storage(
                                out.at(name.at()), name.at().location().toString(), Words.quoted(name.text()), value))
                        : new Local.Fixed(value));
    }

    /** Writes what is only being thought about, and so is neither told nor counted. */
    <T> T aside(Supplier<T> body) {
        return in(Manner.IMAGINED, body);
    }

    /** Likewise for a strategy's line, but the luck that it draws is told. */
    <T> T weighing(Supplier<T> body) {
        return in(manner == Manner.PLAYED ? Manner.WEIGHED : manner, body);
    }

    private <T> T in(Manner wanted, Supplier<T> body) {
        Manner before = manner;
        manner = wanted;
        try {
            return body.get();
        } finally {
            manner = before;
        }
    }

    /** Shows none of its working, though what it says is still told. */
    <T> T quietly(Supplier<T> body) {
        boolean before = quiet;
        quiet = true;
        try {
            return body.get();
        } finally {
            quiet = before;
        }
    }

    /** Sets what it shows in, under the line before. */
    <T> T indented(Supplier<T> body) {
        depth++;
        try {
            return body.get();
        } finally {
            depth--;
        }
    }

    /** As {@link #show}, but in a strategy's line too. */
    void showLuck(Place at, String template, Object... parts) {
        if (manner == Manner.WEIGHED && !book.showsAllWorking()) {
            return;
        }
        String whose = manner == Manner.WEIGHED ? "in a strategy's line, " : "";
        in(manner == Manner.WEIGHED ? Manner.PLAYED : manner, () -> {
            show(at, whose + template, parts);
            return true;
        });
    }

    /** Counts the trials that enter a block. Of one that is only thought about, it notes that they cannot be counted. */
    void enter(List<Stmt> block) {
        if (watches(Play.Watch.BLOCKS)) {
            out.script().when(out.isPlaying(), () -> out.script().observe(Reached.entered(block)));
        } else if (table != null && table.trial().watches(Play.Watch.BLOCKS)) {
            out.script().aside(() -> {
                out.script().observe(Reached.imagined(block));
                return true;
            });
        }
    }

    /** Shows the working of the rules in the story. Each part is text, a phrase or a value. */
    void show(Place at, String template, Object... parts) {
        if (shows(at) && !quiet) {
            Object[] phrases = Stream.of(parts)
                    .map(part -> part instanceof Symbolic value ? Spelling.phrase(value) : part)
                    .toArray();
            out.script()
                    .when(
                            out.isPlaying(),
                            () -> out.script().detail(at.brief(), "  ".repeat(depth) + template, phrases));
        }
    }
}
