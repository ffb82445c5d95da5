package fulcrum.rules.value;

import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Mapping;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What lists and pools have in common. */
public final class Sequences {
    /** Room for this many items is made before any trial has shown how many there are. */
    public static final long USUAL_LENGTH = 12;

    private Sequences() {}

    public static Items items(Emitter out, Symbolic value) {
        Symbolic definite = Symbolics.definite(out, value, "a list or a pool");
        if (definite instanceof Items items) {
            return items;
        } else if (definite instanceof Mapping map) {
            return Items.listOf(map.keys());
        } else if (!(definite instanceof Span)) {
            throw Symbolics.needs(out, "a list or a pool", value);
        }
        Span span = (Span) definite;
        Value count = out.bounded(span.count(), "the length of a range", USUAL_LENGTH);
        return Items.of(
                LongStream.range(0, count.range().max())
                        .mapToObj(i -> new Entry(
                                count.above(i).count(), Num.of(span.from().plus(i))))
                        .toList(),
                false);
    }

    public static Value count(Emitter out, Symbolic value) {
        return value instanceof Span span ? span.count() : items(out, value).count();
    }

    public static Flag contains(Emitter out, Symbolic collection, Symbolic item) {
        if (collection instanceof Span span
                && item instanceof Num number
                && number.whole().isPresent()) {
            Value whole = number.whole().get();
            return whole.atLeast(span.from()).and(whole.atMost(span.to()));
        }
        return Flag.any(
                items(out, collection).entries(),
                entry -> entry.isThere().and(Symbolics.equal(out, entry.value(), item)));
    }

    /** The first item, or none. */
    public static Symbolic first(Emitter out, List<Entry> entries) {
        return Merge.firstThatHolds(
                out,
                entries.stream().map(Entry::isThere).toList(),
                Stream.concat(entries.stream().map(Entry::value), Stream.of(OneOf.NONE))
                        .toList());
    }

    /** The item at this position, from 0, for a trial in which there is one. */
    public static Symbolic at(Emitter out, Items items, Value position) {
        List<Symbolic> values = items.entries().stream().map(Entry::value).toList();
        if (items.entries().stream().allMatch(entry -> entry.times().isAlways(1))) {
            return Merge.atPosition(out, position, values);
        }
        return values.size() > Value.FEW_TERMS
                ? atInHalf(out, items.entries(), position)
                : at(out, values, runningCounts(items), position);
    }

    /** Binary search: keeps the half of the entries that holds the position, and looks only there. */
    private static Symbolic atInHalf(Emitter out, List<Entry> entries, Value position) {
        int half = Value.firstHalf(entries.size());
        Value inFirst = Value.sum(entries.subList(0, half), Entry::times);
        Flag early = position.below(inFirst);
        List<Entry> kept = new ArrayList<>();
        for (int i = 0; i < half; i++) {
            Entry first = entries.get(i);
            Entry second = half + i < entries.size() ? entries.get(half + i) : new Entry(Value.ZERO, first.value());
            kept.add(Merge.either(out, early, first, second));
        }
        return at(
                out,
                new Items(kept, false),
                early.then(position, position.minus(inFirst).max(0)));
    }

    /** The same items, as a list whose entries each hold one, with no gap before the last. */
    public static Items spread(Emitter out, Items items) {
        boolean single =
                items.entries().stream().allMatch(entry -> entry.times().range().max() <= 1);
        Value count = single ? items.count() : out.bounded(items.count(), "the size of a pool", USUAL_LENGTH);
        return spread(out, items, count);
    }

    /** Likewise, but with any gaps that it has, unless an entry can hold several. */
    public static Items singly(Emitter out, Items items) {
        return items.entries().stream().allMatch(entry -> entry.times().range().max() <= 1)
                ? new Items(items.entries(), false)
                : spread(out, items);
    }

    static Items spread(Emitter out, Items items, Value count) {
        List<Symbolic> values = items.entries().stream().map(Entry::value).toList();
        List<Value> counts = runningCounts(items);
        return Items.of(
                LongStream.range(0, values.isEmpty() ? 0 : count.range().max())
                        .mapToObj(i -> new Entry(count.above(i).count(), at(out, values, counts, Value.of(i))))
                        .toList(),
                false);
    }

    /** Each item once, where it first occurs. */
    public static Items distinct(Emitter out, Items items) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : items.entries()) {
            Flag fresh = entry.isThere().unless(contains(out, new Items(kept, false), entry.value()));
            if (!fresh.isImpossible()) {
                kept.add(new Entry(fresh.count(), entry.value()));
            }
        }
        return new Items(kept, false);
    }

    /** The same list, unless it has too many items, counting those of the lists in it. */
    public static Items limited(Emitter out, Items list) {
        if (size(list) > Hints.MOST_ITEMS) {
            throw out.error(Hints.tooMany());
        }
        return list;
    }

    private static long size(Symbolic value) {
        return value instanceof Items list
                ? Math.max(
                        1,
                        list.entries().stream()
                                .mapToLong(entry -> size(entry.value()))
                                .sum())
                : 1;
    }

    /** With an item or more items added. A list gets them at its end. */
    public static Items plus(Emitter out, Items items, Symbolic more) {
        Items added = asItems(out, more);
        List<Entry> both = Stream.concat(items.entries().stream(), added.entries().stream())
                .toList();
        limited(out, new Items(both, false));
        boolean pool = items.pool() || (items.entries().isEmpty() && added.pool() && more instanceof Items);
        return pool || items.pooled().isAlways(1)
                ? Pools.of(out, both)
                : items.pooled().isAlways(0)
                        ? Items.of(both, false)
                        : (Items)
                                Merge.either(out, items.pooled().above(0), Pools.of(out, both), Items.of(both, false));
    }

    /** With an item or more items taken away, each from where it first occurs. */
    public static Items minus(Emitter out, Items items, Symbolic less) {
        List<Entry> left = new ArrayList<>(items.entries());
        for (Entry taken : asItems(out, less).entries()) {
            Value owed = taken.times();
            for (int i = 0; i < left.size(); i++) {
                Entry entry = left.get(i);
                Flag same = Symbolics.equal(out.at(out.place()), entry.value(), taken.value());
                if (!same.isImpossible()) {
                    Value removed = same.then(entry.times().min(owed), Value.ZERO);
                    left.set(i, new Entry(entry.times().minus(removed).max(0), entry.value()));
                    owed = items.pool() ? owed : owed.minus(removed).max(0);
                }
            }
        }
        return items.with(left);
    }

    /** With this item in place of the one at this position, from 0. */
    public static Items replaced(Emitter out, Items list, Value position, Symbolic item) {
        List<Entry> entries = new ArrayList<>(spread(out, list).entries());
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entries.set(i, new Entry(entry.times(), Merge.either(out, position.is(i), item, entry.value())));
        }
        return new Items(entries, false);
    }

    /** Without the item at this position, from 0. */
    public static Items without(Items items, Value position) {
        List<Value> counts = runningCounts(items);
        List<Entry> left = new ArrayList<>();
        for (int i = 0; i < counts.size(); i++) {
            Flag here = position.below(counts.get(i)).and(i == 0 ? Flag.YES : position.atLeast(counts.get(i - 1)));
            Entry entry = items.entries().get(i);
            left.add(new Entry(entry.times().minus(here.count()).max(0), entry.value()));
        }
        return items.with(left);
    }

    static Flag equal(Emitter out, Items left, Items right) {
        Flag pooled = left.pooled().max(right.pooled()).above(0);
        return pooled.then(
                pooled.isImpossible() ? Flag.NO : equalPools(out, left, right),
                pooled.isCertain() ? Flag.NO : equalLists(out, left, right));
    }

    private static Flag equalPools(Emitter out, Items left, Items right) {
        Items one = Pools.of(out, left.entries());
        Items other = Pools.of(out, right.entries());
        return one.count().is(other.count()).and(minus(out, one, other).count().is(0));
    }

    private static Flag equalLists(Emitter out, Items left, Items right) {
        List<Entry> one = spread(out, left).entries();
        List<Entry> other = spread(out, right).entries();
        Flag same = left.count().is(right.count());
        for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
            same = same.and(one.get(i)
                    .isThere()
                    .not()
                    .or(Symbolics.equal(out, one.get(i).value(), other.get(i).value())));
        }
        return same;
    }

    /** None adds nothing, so that what is drawn from an empty deck can be put in a hand. */
    private static Items asItems(Emitter out, Symbolic value) {
        if (value instanceof Either either) {
            Items main = asItems(out, either.main());
            return Items.of(
                    main.entries().stream()
                            .map(entry -> new Entry(entry.times().times(either.isMain()), entry.value()))
                            .toList(),
                    main.pool());
        } else if (value instanceof OneOf atom) {
            return Symbolics.isNone(atom)
                    ? Items.listOf(List.of())
                    : new Items(
                            List.of(new Entry(
                                    atom.is(Atom.NONE).not().count(), atom.assuming(one -> !one.equals(Atom.NONE)))),
                            false);
        }
        return value instanceof Num ? Items.listOf(List.of(value)) : items(out, value);
    }

    private static List<Value> runningCounts(Items items) {
        List<Value> counts = new ArrayList<>();
        Value count = Value.ZERO;
        for (Entry entry : items.entries()) {
            count = count.plus(entry.times());
            counts.add(count);
        }
        return counts;
    }

    private static Symbolic at(Emitter out, List<Symbolic> values, List<Value> runningCounts, Value position) {
        return Merge.firstThatHolds(
                out, runningCounts.stream().map(position::below).toList(), values);
    }
}
