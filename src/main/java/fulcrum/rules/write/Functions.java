package fulcrum.rules.write;

import com.google.common.collect.Lists;
import fulcrum.dice.Distribution;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Luck;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Pools;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.rules.value.Unreachable;
import fulcrum.scenario.Words;
import fulcrum.strategy.Calculator;
import fulcrum.strategy.Quantity;
import java.util.List;
import java.util.Optional;

/** Writes one call of a function that every game has. */
record Functions(Writer writer, Expr.Call call, Scope<Local> scope) {
    Symbolic evaluate() {
        Expr first = call.arguments().get(0);
        Expressions expressions = writer.expressions;
        Emitter out = writer.out;
        String name = call.name().key();
        return switch (name) {
            case "count" ->
                new RollExpressions(writer, scope)
                        .totalOf(first, true, items -> Num.of(items.count()))
                        .orElseGet(() -> Num.of(Sequences.count(out, expressions.source(first, scope))));
            case "sum" ->
                new RollExpressions(writer, scope)
                        .totalOf(first, false, items -> sum(out, items))
                        .orElseGet(() -> sum(out, expressions.items(first, scope)));
            case "min", "max" -> extreme(name.equals("max"));
            case "any" -> Num.of(any(first, true));
            case "all" -> Num.of(any(first, false).not());
            case "first" ->
                first instanceof Expr.Selection selection
                        ? writer.selections.first(selection, expressions.source(selection.source(), scope), scope)
                        : Sequences.first(out, expressions.items(first, scope).entries());
            case "last" ->
                Sequences.first(
                        out, Lists.reverse(expressions.items(first, scope).entries()));
            case "faces" -> faces(writer.evaluate(first, scope));
            case "highest", "lowest" ->
                Pools.end(
                        pool(first),
                        expressions.whole(call.arguments().get(1), "a number of items", scope),
                        name.equals("highest"));
            case "pool" -> pool(first);
            case "subsets" -> Pools.subsets(out, pool(first));
            case "chance" -> chance(expressions.number(first, scope));
            case "random" -> shown("random gives {}", Luck.random(out, expressions.source(first, scope)));
            case "shuffled" -> shown("shuffled: {}", writer.turnOrders.shuffled(expressions.items(first, scope)));
            case "draw" -> draw(first);
            case "starting" -> starting(first);
            case "distinct" -> Sequences.distinct(out, expressions.items(first, scope));
            case "bounded" ->
                Merge.byAtom(
                        out,
                        Luck.dice(out, writer.evaluate(first, scope)),
                        dice -> Num.of(Flag.of(dice.roll().orElseThrow().bounded())));
            case Builtins.EXPLODING -> throw out.at(call.at()).error(RollExpressions.EXPLODING_ONLY);
            case "given", "allowed", "picks", Builtins.IN_CONFLICTS ->
                new ScenarioFunctions(writer, scope).evaluate(call);
            case "text", "joined", "nearest", "unknown" -> new Sentences(writer, scope).evaluate(call);
            case "odds", "average" ->
                Expectation.of(
                        writer,
                        () -> name.equals("odds")
                                ? Quantity.of(writer.holds(first, scope).count())
                                : expressions.number(first, scope));
            default ->
                new Num(
                        out.calculator()
                                .function(name, expressions.number(first, scope))
                                .orElseThrow(),
                        false);
        };
    }

    static Num sum(Emitter out, Items items) {
        Calculator calculator = out.calculator();
        Quantity sum = Quantity.of(Value.ZERO);
        for (Entry entry : items.entries()) {
            Optional<Symbolic> part =
                    out.valueIf(entry.isThere(), () -> new Num(Symbolics.number(out, entry.value()), false));
            if (part.isPresent()) {
                Quantity all = entry.times().range().max() <= 1
                        ? Symbolics.number(out, Merge.either(out, entry.isThere(), part.get(), Num.of(0)))
                        : calculator.calculate(
                                Operator.TIMES, Quantity.of(entry.times()), Symbolics.number(out, part.get()));
                sum = calculator.calculate(Operator.PLUS, sum, all);
            }
        }
        return new Num(sum, false);
    }

    private Items pool(Expr items) {
        List<Entry> entries = writer.expressions.items(items, scope).entries();
        return Pools.of(writer.out.at(call.at()), entries);
    }

    /** Whether any item holds, or any does not. With no lead, a selection's items are those that its condition holds for. */
    private Flag any(Expr items, boolean holding) {
        boolean onlyFiltered = items instanceof Expr.Selection selection
                && selection.lead().isEmpty()
                && selection.where().isPresent();
        return Flag.any(writer.expressions.items(items, scope).entries(), entry -> {
            Flag holds = onlyFiltered ? Flag.YES : Symbolics.holds(writer.out, entry.value());
            return entry.isThere().and(holding ? holds : holds.not());
        });
    }

    private Symbolic extreme(boolean largest) {
        Emitter out = writer.out;
        Symbolic given = call.arguments().size() > 1
                ? Items.listOf(writer.expressions.all(call.arguments(), scope))
                : writer.evaluate(call.arguments().get(0), scope);
        out.at(call.at());
        if (given instanceof OneOf atom && atom.sample().sort() == Atom.Sort.DICE) {
            return Merge.byAtom(out, Luck.dice(out, atom), dice -> {
                Distribution odds = dice.roll().orElseThrow().distribution();
                return Num.of(largest ? odds.max() : odds.min());
            });
        }
        Items items = Sequences.items(out, given);
        out.failIf(
                Flag.any(items.entries(), Entry::isThere).not(),
                "this asks for the " + Words.quoted(call.name().text()) + " of nothing. Test its `count(...)` first.");
        Optional<Symbolic> best = Optional.empty();
        Flag any = Flag.NO;
        for (Entry entry : items.entries()) {
            Optional<Symbolic> number =
                    out.valueIf(entry.isThere(), () -> new Num(Symbolics.number(out, entry.value()), false));
            if (number.isPresent() && best.isPresent()) {
                Symbolic better = new Num(
                        out.calculator()
                                .extreme(
                                        largest,
                                        Symbolics.number(out, best.get()),
                                        Symbolics.number(out, number.get())),
                        false);
                best = Optional.of(Merge.firstThatHolds(
                        out, List.of(entry.isThere().not(), any), List.of(best.get(), better, number.get())));
            }
            best = best.or(() -> number);
            any = any.or(entry.isThere());
        }
        return best.orElseThrow(Unreachable::new);
    }

    private Symbolic faces(Symbolic dice) {
        return Merge.byAtom(writer.out, Luck.dice(writer.out.at(call.at()), dice), atom -> {
            List<Integer> faces = atom.roll()
                    .orElseThrow()
                    .faces()
                    .orElseGet(() -> atom.roll()
                            .orElseThrow()
                            .distribution()
                            .outcomes()
                            .boxed()
                            .toList());
            writer.out.bounded(Value.of(faces.size()), "faces", 0);
            return Items.listOf(faces.stream().map(Num::of).toList());
        });
    }

    private Symbolic chance(Quantity odds) {
        Emitter out = writer.out.at(call.at());
        Flag holds = Symbolics.holds(
                out, out.unlessLeft(() -> Num.of(out.calculator().chance(odds))));
        writer.showLuck(
                call.at(),
                "a chance of {} {}",
                new Num(odds, false),
                holds.count().naming(List.of("does not come up", "comes up")));
        return Num.of(holds);
    }

    private Symbolic draw(Expr from) {
        Emitter out = writer.out;
        Assignable deck = Assignable.of(writer, from, scope);
        Items items = Sequences.items(out.at(call.at()), deck.get());
        Value count = items.count();
        if (count.isAlways(0)) {
            return OneOf.NONE;
        }
        Value position = Luck.positionBelow(out, count);
        Symbolic drawn =
                shown("draws {}", Merge.either(out, count.above(0), Sequences.at(out, items, position), OneOf.NONE));
        out.when(Flag.YES, () -> {
            deck.set(Sequences.without(items, position));
            return true;
        });
        return drawn;
    }

    /** Only the field itself is read as written, not whose it is. */
    private Symbolic starting(Expr field) {
        if (field instanceof Expr.Name) {
            return writer.members.starting(() -> writer.evaluate(field, scope));
        }
        Symbolic owner = writer.evaluate(field.children().get(0), scope);
        if (field instanceof Expr.Index index) {
            Symbolic position = writer.evaluate(index.index(), scope);
            return writer.members.starting(() ->
                    writer.expressions.itemAt(owner instanceof Group ? owner : starting(index.owner()), position));
        }
        return writer.members.starting(() -> writer.members.read(owner, ((Expr.Member) field).name(), false));
    }

    private Symbolic shown(String template, Symbolic value) {
        writer.showLuck(call.at(), template, value);
        return value;
    }
}
