package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.program.Flag;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Span;
import java.util.List;
import java.util.Optional;

/** One option at one decision: whether it is legal, and the items that it can be taken with. */
final class Offer {
    private final Writer writer;
    private final Decl.Option option;
    private final Flag allowed;
    private final Flag legal;
    /** Its items, while they are a plain range, from which a number can be picked without listing them. */
    private final Optional<Span> span;

    private final List<Entry> entries;

    /** @param listed whether the items will be needed one by one */
    Offer(Writer writer, Decl.Option option, Scope<Local> scope, boolean listed) {
        this.writer = writer;
        this.option = option;
        Emitter out = writer.out;
        Optional<Expr> ofItem = option.condition()
                .filter(condition -> option.items()
                        .filter(items -> condition.mentions(items.item().key()))
                        .isPresent());
        allowed = option.condition()
                .filter(unused -> ofItem.isEmpty())
                .map(condition -> writer.holds(condition, scope))
                .orElse(Flag.YES);
        Symbolic items = option.items()
                .map(selection -> out.valueIf(allowed, () -> items(selection, ofItem, scope, listed))
                        .orElse(Items.listOf(List.of())))
                .orElse(Items.listOf(List.of(OneOf.NONE)));
        span = Optional.ofNullable(items instanceof Span range ? range : null);
        entries = items instanceof Items some ? some.entries() : List.of();
        legal = allowed.and(
                span.map(range -> range.count().above(0)).orElseGet(() -> Flag.any(entries, Entry::isThere)));
    }

    Decl.Option option() {
        return option;
    }

    Flag isLegal() {
        return legal;
    }

    Optional<Span> span() {
        return span;
    }

    /** They mean something only where the option is legal. An option with no items has one, which is none. */
    List<Entry> entries() {
        return span.map(range -> Sequences.items(writer.out.at(option.name().at()), range)
                        .entries())
                .orElse(entries);
    }

    /** Whether it can be taken with this one of its entries. */
    Flag allows(Entry entry) {
        return allowed.and(entry.isThere());
    }

    private Symbolic items(Expr.Selection selection, Optional<Expr> ofItem, Scope<Local> scope, boolean listed) {
        Symbolic source = writer.expressions.source(selection.source(), scope);
        if (source instanceof Span && selection.perItem().isEmpty() && ofItem.isEmpty() && !listed) {
            return source;
        }
        Items items = writer.selections.select(selection, source, scope);
        return ofItem.isEmpty()
                ? items
                : writer.selections.select(
                        new Expr.Selection(Optional.empty(), selection.item(), selection.source(), ofItem, List.of()),
                        items,
                        scope);
    }
}
