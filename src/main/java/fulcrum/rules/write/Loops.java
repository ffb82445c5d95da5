package fulcrum.rules.write;

import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Exit;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.rules.value.Symbolics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes one loop: as a loop of the program, or lap by lap where knowing each item lets the rules fold. */
final class Loops {
    /** A range this short is written lap by lap, if its laps read their number. */
    private static final int SHORT_RANGE = 12;

    /** More fixed items than this share one lap's steps, unless those are few. */
    private static final int FEW_ITEMS = 32;

    private static final int FEW_ALIKE = 8;

    /** Perfect play must see a limit this near coming. A farther one would only multiply the states. */
    private static final int NEAR_LIMIT = 64;

    private final Writer writer;
    private final Emitter out;
    private final Statements statements;
    private final Stmt loop;
    private final Scope<Local> scope;
    private final Exit leave;

    Loops(Writer writer, Statements statements, Stmt loop, Scope<Local> scope) {
        this.writer = writer;
        this.out = writer.out;
        this.statements = statements;
        this.loop = loop;
        this.scope = frozen(scope);
        this.leave = new Exit(out);
    }

    /** Says whether a trial can get past it. */
    boolean write() {
        try {
            if (loop instanceof Stmt.While repeated) {
                repeatWhile(repeated.condition());
                return leave.isEverTaken() || !(repeated.condition() instanceof Expr.Truth truth && truth.holds());
            } else if (loop instanceof Stmt.Repeat repeated) {
                Value times = writer.expressions.whole(repeated.times(), "how often to repeat", scope);
                count(
                        new Span(Value.ONE, times),
                        false,
                        () -> Flag.YES,
                        unused -> statements.lap(loop.inner(), scope, leave));
            } else {
                forEach((Stmt.For) loop);
            }
            return true;
        } finally {
            leave.arrive();
        }
    }

    /** A variable that the loop does not set is read once, so that what is known of it stays known in every lap. */
    private Scope<Local> frozen(Scope<Local> outer) {
        Set<String> set = writer.analysis.effects().assignedInLoop(loop);
        return outer.map((key, local) ->
                local instanceof Local.Changing && !set.contains(key) ? new Local.Fixed(local.get()) : local);
    }

    private void repeatWhile(Expr condition) {
        if (writer.isPlain(condition, scope)) {
            run(
                    Step.Loop.UNLIMITED,
                    () -> writer.holds(condition, scope),
                    () -> statements.lap(loop.inner(), scope, leave));
        } else {
            run(Step.Loop.UNLIMITED, () -> Flag.YES, () -> lapIf(writer.holds(condition, scope), scope));
        }
    }

    private void forEach(Stmt.For each) {
        Expr.Selection selection = each.items();
        Symbolic source = writer.expressions.source(selection.source(), scope);
        if (!selection.order().isEmpty()) {
            source = writer.selections.select(
                    new Expr.Selection(
                            Optional.empty(),
                            selection.item(),
                            selection.source(),
                            Optional.empty(),
                            selection.order()),
                    source,
                    scope);
        }
        String item = selection.item().key();
        // A condition that has nothing to do with the item can end the loop before a lap begins.
        boolean early = each.going()
                .filter(going -> !going.mentions(item) && writer.isPlain(going, scope))
                .isPresent();
        Supplier<Flag> going = () -> early ? writer.holds(each.going().orElseThrow(), scope) : Flag.YES;
        Consumer<Entry> turn = entry -> turn(each, entry, !early);
        boolean read = Stmt.expressionsIn(List.of(each))
                .anyMatch(part -> part instanceof Expr.Name name && name.key().equals(item));
        out.at(each.at());
        if (source instanceof Span span
                && !(read && span.isFixed() && span.count().range().max() <= SHORT_RANGE)) {
            count(span, read, going, number -> turn.accept(new Entry(Value.ONE, Num.of(number))));
            return;
        }
        Items items = Sequences.items(out, source);
        boolean single =
                items.entries().stream().allMatch(entry -> entry.times().range().max() <= 1);
        if (items.entries().isEmpty() || (single && isWrittenOut(items))) {
            items.entries().forEach(entry -> turn(each, entry, true));
        } else if (single) {
            for (List<Entry> run : runsOf(items.entries())) {
                if (run.size() <= FEW_ALIKE
                        && run.stream().allMatch(entry -> entry.value().isFixed())) {
                    run.forEach(entry -> turn(each, entry, true));
                } else {
                    count(
                            new Span(Value.ZERO, Value.of(run.size() - 1)),
                            true,
                            going,
                            position -> turn.accept(entryAt(run, position)));
                }
            }
        } else {
            count(
                    new Span(Value.ZERO, items.count().minus(1)),
                    true,
                    going,
                    position -> turn.accept(new Entry(Value.ONE, Sequences.at(out, items, position))));
        }
    }

    private Entry entryAt(List<Entry> entries, Value position) {
        Symbolic times = Merge.atPosition(
                out,
                position,
                entries.stream().<Symbolic>map(entry -> Num.of(entry.times())).toList());
        return new Entry(
                Symbolics.whole(out, times, ""),
                Merge.atPosition(
                        out, position, entries.stream().map(Entry::value).toList()));
    }

    /** Characters of one kind who stand in a row share a lap, in which all that the scenario fixes of them still folds. */
    private List<List<Entry>> runsOf(List<Entry> entries) {
        List<List<Entry>> runs = new ArrayList<>();
        Optional<String> previous = Optional.empty();
        for (Entry entry : entries) {
            Optional<String> kind = writer.cast.kindOf(entry.value());
            if (runs.isEmpty() || !kind.equals(previous)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(entry);
            previous = kind;
        }
        return runs.size() > FEW_ALIKE && entries.size() > FEW_ITEMS ? List.of(entries) : runs;
    }

    private boolean isWrittenOut(Items items) {
        boolean brief = Stmt.all(loop.inner())
                        .noneMatch(inner -> inner instanceof Stmt.For
                                || inner instanceof Stmt.While
                                || inner instanceof Stmt.Repeat)
                && Stmt.expressionsIn(loop.inner())
                        .noneMatch(part -> part instanceof Expr.Selection
                                || (part instanceof Expr.Call call
                                        && writer.book
                                                .callee(call.name().key(), scope.within())
                                                .isPresent()));
        boolean fixed = items.entries().stream().allMatch(entry -> entry.value().isFixed());
        return writer.inspection().isPresent()
                || items.entries().size() == 1
                || brief
                || (fixed
                        && items.entries().size() <= FEW_ITEMS
                        && runsOf(items.entries()).stream()
                                .allMatch(run -> run.size() <= FEW_ALIKE
                                        || writer.cast
                                                .kindOf(run.get(0).value())
                                                .isEmpty()));
    }

    private void turn(Stmt.For each, Entry entry, boolean readsGoing) {
        Flag due = out.andThen(
                entry.isThere(),
                () -> each.includesRemoved()
                        ? Flag.YES
                        : writer.cast.isRemovedItem(entry.value()).not());
        out.when(due, () -> {
            Scope<Local> inner = writer.bind(scope, each.items().item(), entry.value());
            return out.when(
                    each.items()
                            .where()
                            .map(where -> writer.holds(where, inner))
                            .orElse(Flag.YES),
                    () -> writer.copies.during(
                            List.of(each.items().item()),
                            List.of(entry.value()),
                            () -> lapIf(
                                    each.going()
                                            .filter(unused -> readsGoing)
                                            .map(going -> writer.holds(going, inner))
                                            .orElse(Flag.YES),
                                    inner)));
        });
    }

    /** Plays a lap if this holds, and otherwise leaves the loop. */
    private boolean lapIf(Flag going, Scope<Local> inner) {
        Flag playing = out.isPlaying();
        out.when(going.not(), () -> {
            leave.take();
            return false;
        });
        return out.whenPlaying(playing.and(going), () -> statements.lap(loop.inner(), inner, leave));
    }

    /** @param read whether the laps read their number */
    private void count(Span span, boolean read, Supplier<Flag> going, Consumer<Value> lap) {
        Value laps = span.count();
        long most = laps.range().max();
        if (laps.isConstant() && most > Step.Loop.MOST_LAPS) {
            throw out.at(loop.at()).error("this loop has more laps than the limit of 100,000.");
        }
        if (most <= 1) {
            out.when(out.andThen(laps.above(0), going), () -> {
                lap.accept(span.from());
                return true;
            });
            return;
        }
        boolean endsEarly = (loop instanceof Stmt.For each && each.going().isPresent())
                || Stmt.all(loop.inner())
                        .anyMatch(inner -> inner instanceof Stmt.Break
                                || inner instanceof Stmt.Return
                                || inner instanceof Stmt.End);
        if (!read && laps.isConstant() && most > NEAR_LIMIT && endsEarly) {
            run(most, going, () -> {
                lap.accept(span.from());
                return true;
            });
            return;
        }
        Variable done = laps.isConstant()
                ? out.script().variable("laps", 0, 0, most)
                : out.script().inferred("a count of laps", Value.ZERO);
        run(
                most <= Step.Loop.MOST_LAPS ? Step.Loop.COUNTED : Step.Loop.UNLIMITED,
                () -> out.andThen(done.below(laps), going),
                () -> {
                    Value number = span.from().plus(done.within(0, most - 1));
                    done.add(1);
                    lap.accept(number);
                    return true;
                });
    }

    /** @param lap says whether a trial can get to its end */
    private void run(long limit, Supplier<Flag> more, BooleanSupplier lap) {
        String endless = out.at(loop.at())
                .failure(
                        "this loop does not end: it was played 100,000 times over. Check that something in it can end it.");
        Supplier<Value> goesOn = () -> out.andThen(out.isPlaying(), more).count();
        out.script()
                .loop(
                        limit,
                        endless,
                        goesOn.get(),
                        () -> out.afresh(() -> {
                                    writer.reads.forgetAll();
                                    return lap.getAsBoolean() ? goesOn.get() : Value.ZERO;
                                })
                                .orElse(Value.ZERO));
    }
}
