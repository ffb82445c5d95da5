package fulcrum.rules.write;

import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.StrategyLine;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Luck;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Sorting;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.rules.value.Symbolics;
import fulcrum.strategy.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Writes how a strategy's line picks one of an option's items.
 *
 * @param byPosition whether to give the item's position among the option's entries, rather than the item
 */
record Picks(Writer writer, Offer offer, Scope<Local> scope, boolean byPosition) {
    /** @param item means something only if one was found */
    record Picked(Flag found, Symbolic item) {
        static final Picked NOTHING = new Picked(Flag.NO, OneOf.NONE);
    }

    /** Where the line is reached and its option is legal. */
    Picked by(StrategyLine.Pick pick, Optional<Expr> condition, Flag reached) {
        Emitter out = writer.out;
        Optional<Expr> ofItem = condition.filter(this::namesItem);
        Flag holds = condition
                .filter(unused -> ofItem.isEmpty())
                .map(whole -> out.andThen(reached, () -> writer.holds(whole, scope)))
                .orElse(reached);
        return out.valuesIf(holds, () -> {
                    Picked picked = offer.span()
                            .filter(unused -> ofItem.isEmpty())
                            .flatMap(span -> ofRange(pick, span))
                            .orElseGet(() -> ofEntries(pick, ofItem));
                    return List.of(Num.of(picked.found()), picked.item());
                })
                .map(both -> new Picked(holds.and(Symbolics.holds(out, both.get(0))), both.get(1)))
                .orElse(Picked.NOTHING);
    }

    private boolean namesItem(Expr expression) {
        return offer.option()
                .items()
                .filter(items -> expression.mentions(items.item().key()))
                .isPresent();
    }

    private Optional<Picked> ofRange(StrategyLine.Pick pick, Span span) {
        if (pick instanceof StrategyLine.Wanted wanted && !namesItem(wanted.value())) {
            Value most = writer.out.calculator().floor(writer.expressions.number(wanted.value(), scope));
            return Optional.of(new Picked(
                    most.atLeast(span.from()), Num.of(most.min(span.to()).max(span.from()))));
        } else if (pick instanceof StrategyLine.AtRandom) {
            return Optional.of(new Picked(
                    Flag.YES, Num.of(span.from().plus(Luck.positionBelow(writer.out, span.count())))));
        } else if (pick instanceof StrategyLine.First || pick instanceof StrategyLine.Extreme) {
            boolean largest = pick instanceof StrategyLine.Extreme extreme && extreme.largest();
            return Optional.of(new Picked(Flag.YES, Num.of(largest ? span.to().max(span.from()) : span.from())));
        }
        return Optional.empty();
    }

    private Picked ofEntries(StrategyLine.Pick pick, Optional<Expr> ofItem) {
        Emitter out = writer.out;
        List<Entry> entries = offer.entries();
        Expr.Name item = offer.option()
                .items()
                .map(Expr.Selection::item)
                .orElse(offer.option().name());
        boolean numbers = entries.stream().allMatch(entry -> entry.value() instanceof Num);
        List<Expr.SortKey> keys = pick instanceof StrategyLine.Ordered ordered ? ordered.keys() : List.of();
        if (pick instanceof StrategyLine.Extreme || (pick instanceof StrategyLine.Wanted && numbers)) {
            keys = List.of(
                    new Expr.SortKey(item, !(pick instanceof StrategyLine.Extreme extreme) || extreme.largest()));
        }
        Function<Symbolic, Flag> fits =
                pick instanceof StrategyLine.Wanted wanted ? fitting(wanted.value(), numbers) : unused -> Flag.YES;
        Expr.Selection narrowing = new Expr.Selection(Optional.empty(), item, item, ofItem, keys);
        List<Sorting.Keyed> kept = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Symbolic answer = byPosition ? Num.of(i) : entry.value();
            writer.selections
                    .keyed(
                            narrowing,
                            new Entry(fits.apply(entry.value()).then(entry.times(), Value.ZERO), entry.value()),
                            scope)
                    .filter(keyed -> !keyed.entry().times().isAlways(0))
                    .ifPresent(keyed ->
                            kept.add(new Sorting.Keyed(new Entry(keyed.entry().times(), answer), keyed.keys())));
        }
        if (kept.isEmpty()) {
            return Picked.NOTHING;
        }
        boolean narrowed = ofItem.isPresent() || pick instanceof StrategyLine.Wanted;
        Flag found = narrowed ? Flag.any(kept, keyed -> keyed.entry().isThere()) : Flag.YES;
        if (pick instanceof StrategyLine.AtRandom) {
            Items among = new Items(kept.stream().map(Sorting.Keyed::entry).toList(), false);
            return new Picked(found, Sequences.at(out, among, Luck.positionBelow(out, among.count())));
        }
        List<Entry> order = Sorting.bestFirst(out, kept);
        return new Picked(
                found,
                Merge.firstThatHolds(
                        out,
                        order.stream().map(Entry::isThere).toList(),
                        order.stream().map(Entry::value).toList()));
    }

    /** Which items a number or a word asks for. */
    private Function<Symbolic, Flag> fitting(Expr wanted, boolean numbers) {
        Emitter out = writer.out;
        if (numbers) {
            Quantity most = writer.expressions.number(wanted, scope);
            return item -> out.calculator().compare(Operator.AT_MOST, Symbolics.number(out, item), most);
        }
        if (wanted instanceof Expr.Name name && scope.variable(name.key()).isEmpty()) {
            Predicate<Atom> named = atom -> atom.key().equals(name.key())
                    || (atom.sort() == Atom.Sort.CHARACTER
                            && writer.cast.actorOf(atom).entry().key().equals(name.key()));
            boolean anyNamed = offer.entries().stream()
                    .anyMatch(entry -> entry.value() instanceof OneOf atom
                            && atom.possible().stream().anyMatch(named));
            if (anyNamed || scope.homeOf(name.key(), writer.book) == Scope.Home.NOWHERE) {
                return item -> item instanceof OneOf atom ? atom.is(out.script(), named) : Flag.NO;
            }
        }
        Symbolic value = writer.evaluate(wanted, scope);
        return item -> Symbolics.equal(out, item, value);
    }
}
