package fulcrum.rules.value;

import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Pools: a count for each kind of item. */
public final class Pools {
    private static final int MOST_SUBSETS = 20_000;

    private Pools() {}

    public static Items of(Emitter out, List<Entry> entries) {
        SortedMap<Long, Entry> kinds = new TreeMap<>();
        Optional<Symbolic> row = entries.stream()
                .map(Entry::value)
                .filter(value -> value instanceof OneOf atom && atom.sample().sort() == Atom.Sort.ROW)
                .findAny();
        for (Entry entry : entries) {
            kindsOf(out, entry).forEach(kind -> {
                Symbolic value =
                        row.isPresent() ? asRow(out, kind.value(), ((OneOf) row.get()).sample()) : kind.value();
                Entry before = kinds.get(rank(value));
                if (!kinds.isEmpty()
                        && (value instanceof Num)
                                != (Objects.requireNonNull(kinds.get(kinds.firstKey()))
                                                .value()
                                        instanceof Num)) {
                    throw out.error("a pool holds numbers, or rows of one table, and not both.");
                }
                kinds.put(
                        rank(value),
                        new Entry(before == null ? kind.times() : before.times().plus(kind.times()), value));
            });
        }
        return Items.of(List.copyOf(kinds.values()), true);
    }

    /** At most this many of its highest or its lowest. */
    public static Items end(Items pool, Value most, boolean highest) {
        List<Entry> entries = new ArrayList<>(pool.entries());
        Value room = most.max(0);
        for (int step = 0; step < entries.size(); step++) {
            int i = highest ? step : entries.size() - 1 - step;
            Value kept = entries.get(i).times().min(room);
            room = room.minus(kept).max(0);
            entries.set(i, new Entry(kept, entries.get(i).value()));
        }
        return Items.of(entries, true);
    }

    /** Every different pool within it: fewest items first, then highest items first. */
    public static Items subsets(Emitter out, Items pool) {
        List<Entry> kinds = pool.entries().stream()
                .map(entry -> new Entry(out.bounded(entry.times(), "the items of one kind", 1), entry.value()))
                .toList();
        long most = out.bounded(new Items(kinds, true).count(), "the size of a pool", 1)
                .range()
                .max();
        List<Entry> subsets = new ArrayList<>();
        for (long size = 0; size <= most; size++) {
            addSubsets(out, kinds, size, new ArrayList<>(), Flag.YES, subsets);
        }
        return Items.of(subsets, false);
    }

    static Map<Long, Entry> byRank(Items pool) {
        return pool.entries().stream().collect(Collectors.toMap(entry -> rank(entry.value()), entry -> entry));
    }

    /** Where a fixed value comes when a pool is read. */
    static long rank(Symbolic kind) {
        return kind instanceof OneOf atom
                ? atom.sample().id()
                : -((Num) kind).whole().orElseThrow().range().min();
    }

    private static void addSubsets(
            Emitter out, List<Entry> kinds, long size, List<Entry> taken, Flag possible, List<Entry> subsets) {
        out.at(out.place());
        if (size == 0) {
            if (subsets.size() == MOST_SUBSETS) {
                throw out.error("this pool has more subsets than the limit of 20,000. Choose its items one at a time.");
            }
            subsets.add(new Entry(possible.count(), Items.of(taken, true)));
        } else if (!kinds.isEmpty()) {
            Entry kind = kinds.get(0);
            for (long times = Math.min(size, kind.times().range().max()); times >= 0; times--) {
                taken.add(new Entry(Value.of(times), kind.value()));
                Flag enough = times == 0 ? possible : possible.and(kind.times().atLeast(times));
                addSubsets(out, kinds.subList(1, kinds.size()), size - times, taken, enough, subsets);
                taken.remove(taken.size() - 1);
            }
        }
    }

    /** The entry as one for each fixed value that it can have. */
    private static List<Entry> kindsOf(Emitter out, Entry entry) {
        Value times = entry.times();
        if (entry.value() instanceof Either either) {
            return kindsOf(out, new Entry(times.times(either.isMain()), either.main()));
        } else if (entry.value() instanceof OneOf atom) {
            return atom.possible().stream()
                    .filter(kind -> !kind.equals(Atom.NONE))
                    .map(kind -> new Entry(atom.is(kind).then(times, Value.ZERO), OneOf.of(kind)))
                    .toList();
        } else if (!(entry.value() instanceof Num)) {
            throw out.error("a pool holds numbers, or rows of one table, and not "
                    + entry.value().noun() + ".");
        }
        Value whole = Symbolics.whole(out, entry.value(), "a number in a pool");
        Value number = whole.range().max() - whole.range().min() > Sequences.USUAL_LENGTH * 10
                ? near(out, entry.isThere().then(whole, Value.ZERO))
                : whole;
        return LongStream.rangeClosed(number.range().min(), number.range().max())
                .mapToObj(kind -> new Entry(number.is(kind).then(times, Value.ZERO), Num.of(kind)))
                .toList();
    }

    private static Value near(Emitter out, Value number) {
        Value notAbove = out.bounded(number, "a number in a pool", Sequences.USUAL_LENGTH);
        return Value.ZERO.minus(out.bounded(Value.ZERO.minus(notAbove), "a number below 0 in a pool", 0));
    }

    private static Symbolic asRow(Emitter out, Symbolic kind, Atom row) {
        return kind instanceof OneOf word && word.sample().sort() == Atom.Sort.WORD
                ? OneOf.of(out.atoms().row(row.table(), word.sample().text()))
                : kind;
    }
}
