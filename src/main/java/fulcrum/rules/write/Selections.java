package fulcrum.rules.write;

import fulcrum.game.Play;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Pools;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Sorting;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.strategy.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes {@code LEAD for x in XS where CONDITION by KEYS}. */
final class Selections {
    private final Writer writer;

    Selections(Writer writer) {
        this.writer = writer;
    }

    Items select(Expr.Selection selection, Symbolic source, Scope<Local> scope) {
        Items items = sourceOf(selection, source, scope);
        List<Sorting.Keyed> kept = keyed(selection, items, scope);
        if (selection.order().isEmpty()) {
            List<Entry> entries = kept.stream().map(Sorting.Keyed::entry).toList();
            if (source instanceof Items whole && selection.lead().isEmpty()) {
                return whole.pool() ? Pools.of(writer.out, entries) : whole.with(entries);
            }
            return Items.of(entries, false);
        }
        return Items.of(Sorting.sorted(writer.out.at(selection.at()), kept), false);
    }

    /** Its first item, which needs no sorting of the rest. */
    Symbolic first(Expr.Selection selection, Symbolic source, Scope<Local> scope) {
        List<Sorting.Keyed> kept = keyed(selection, sourceOf(selection, source, scope), scope);
        return Sequences.first(writer.out.at(selection.at()), Sorting.bestFirst(writer.out, kept));
    }

    /** The entries that meet its condition, each as its lead and with its keys. */
    List<Sorting.Keyed> keyed(Expr.Selection selection, Items items, Scope<Local> scope) {
        return items.entries().stream()
                .flatMap(entry -> keyed(selection, entry, scope).stream())
                .toList();
    }

    Optional<Sorting.Keyed> keyed(Expr.Selection selection, Entry entry, Scope<Local> scope) {
        Emitter out = writer.out;
        Scope<Local> inner = scope.with(selection.item(), new Local.Fixed(entry.value()));
        Flag there = entry.isThere();
        Flag kept = selection
                .where()
                .map(where -> out.andThen(there, () -> writer.holds(where, inner)))
                .orElse(there);
        Value times = selection.where().isEmpty()
                ? entry.times()
                : entry.times().range().max() <= 1 ? kept.count() : kept.then(entry.times(), Value.ZERO);
        if (selection.lead().isEmpty() && selection.order().isEmpty()) {
            return Optional.of(new Sorting.Keyed(new Entry(times, entry.value()), List.of()));
        }
        return out.valuesIf(kept, () -> {
                    List<Symbolic> read = new ArrayList<>();
                    selection.order().forEach(key -> read.add(key(key, entry.value(), inner)));
                    selection.lead().ifPresent(lead -> read.add(writer.evaluate(lead, inner)));
                    return read;
                })
                .map(read -> new Sorting.Keyed(
                        new Entry(times, selection.lead().isPresent() ? read.get(read.size() - 1) : entry.value()),
                        read.stream()
                                .limit(selection.order().size())
                                .map(key -> ((Num) key).quantity())
                                .toList()));
    }

    private Num key(Expr.SortKey key, Symbolic item, Scope<Local> scope) {
        Quantity number = writer.expressions.number(key.key(), scope);
        if (writer.watches(Play.Watch.STORY) && !writer.isPlain(key.key(), scope)) {
            writer.show(key.key().at(), "{} is ranked by {}", item, new Num(number, false));
        }
        return new Num(
                key.highest()
                        ? writer.out.calculator().calculate(Operator.MINUS, Quantity.of(Value.ZERO), number)
                        : number,
                false);
    }

    /** Like items of a pool are read once for all of them, unless reading can roll or change something. */
    private Items sourceOf(Expr.Selection selection, Symbolic source, Scope<Local> scope) {
        Emitter out = writer.out.at(selection.at());
        Items items = Sequences.items(out, source);
        return selection.perItem().stream().allMatch(part -> writer.isPlain(part, scope))
                ? items
                : Sequences.singly(out, items);
    }
}
