package fulcrum.rules.value;

import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Mapping;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.strategy.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes one value of several, of which play chooses one. */
public final class Merge {
    private Merge() {}

    public static Symbolic either(Emitter out, Flag condition, Symbolic ifTrue, Symbolic ifFalse) {
        return firstThatHolds(out, List.of(condition), List.of(ifTrue, ifFalse));
    }

    static Entry either(Emitter out, Flag condition, Entry ifTrue, Entry ifFalse) {
        return new Entry(
                condition.then(ifTrue.times(), ifFalse.times()),
                either(out, condition, ifTrue.value(), ifFalse.value()));
    }

    /** The value of the first condition that holds. The last value is taken if no other is, and needs no condition. */
    public static Symbolic firstThatHolds(Emitter out, List<Flag> conditions, List<Symbolic> values) {
        List<Flag> tested = new ArrayList<>();
        List<Symbolic> open = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (i == values.size() - 1 || conditions.get(i).isCertain()) {
                open.add(values.get(i));
                break;
            } else if (!conditions.get(i).isImpossible()) {
                tested.add(conditions.get(i));
                open.add(values.get(i));
            }
        }
        return of(out, open, numbers -> {
            Value chosen = numbers.get(tested.size());
            for (int i = tested.size() - 1; i >= 0; i--) {
                chosen = tested.get(i).then(numbers.get(i), chosen);
            }
            return chosen;
        });
    }

    /** What the function gives for whichever atom it is. */
    public static Symbolic byAtom(Emitter out, OneOf which, Function<Atom, Symbolic> value) {
        return of(out, which.possible().stream().map(value).toList(), numbers -> which.choose(out.script(), numbers));
    }

    /** The value at this position, from 0. */
    public static Symbolic atPosition(Emitter out, Value position, List<Symbolic> values) {
        if (position.isConstant()) {
            return values.get(
                    (int) new Range(0, values.size() - 1).clamp(position.range().min()));
        }
        return of(
                out,
                values,
                numbers -> numbers.size() > 2 && numbers.stream().allMatch(Value::isConstant)
                        ? OneOf.lookUp(
                                out.script(),
                                position,
                                0,
                                numbers.stream()
                                        .map(number -> number.range().min())
                                        .toList())
                        : out.script().pick(position.max(0).min(numbers.size() - 1), numbers));
    }

    /** @param chooser chooses likewise among numbers, one from each value */
    private static Symbolic of(Emitter out, List<Symbolic> values, Function<List<Value>, Value> chooser) {
        if (values.size() == 1) {
            return values.get(0);
        }
        Function<List<Value>, Value> choose = numbers -> areAlike(numbers) ? numbers.get(0) : chooser.apply(numbers);
        if (values.stream().allMatch(OneOf.class::isInstance)) {
            List<OneOf> atoms = values.stream().map(OneOf.class::cast).toList();
            return OneOf.of(
                    choose.apply(atoms.stream().map(OneOf::id).toList()),
                    atoms.stream().flatMap(atom -> atom.possible().stream()).toList());
        }
        if (values.stream().anyMatch(value -> value instanceof OneOf || value instanceof Either)) {
            return ofMixed(out, values, choose);
        }
        if (values.stream().allMatch(Num.class::isInstance)) {
            List<Num> numbers = values.stream().map(Num.class::cast).toList();
            return new Num(
                    Quantity.among(numbers.stream().map(Num::quantity).toList(), choose),
                    numbers.stream().allMatch(Num::truth));
        }
        if (values.stream().allMatch(value -> value instanceof Items || value instanceof Span)) {
            return ofItems(
                    out,
                    values.stream().map(value -> Sequences.items(out, value)).toList(),
                    choose);
        }
        return ofLike(out, values, choose);
    }

    private static boolean areAlike(List<Value> numbers) {
        Value first = numbers.get(0);
        return numbers.stream()
                .allMatch(number ->
                        number.slot() == first.slot() && number.range().equals(first.range()));
    }

    private static Symbolic ofMixed(Emitter out, List<Symbolic> values, Function<List<Value>, Value> choose) {
        List<Value> isMain = values.stream()
                .map(value ->
                        value instanceof Either either ? either.isMain() : Value.of(value instanceof OneOf ? 0 : 1))
                .toList();
        Symbolic main = of(out, filled(values.stream().map(Symbolics::mainOf).toList()), choose);
        Symbolic otherwise =
                of(out, filled(values.stream().map(Symbolics::atomOf).toList()), choose);
        return new Either(choose.apply(isMain), main, (OneOf) otherwise);
    }

    /** With one of the others in each gap, where it is never read. */
    private static List<Symbolic> filled(List<? extends Optional<? extends Symbolic>> gapped) {
        Symbolic filler = gapped.stream().flatMap(Optional::stream).findFirst().orElseThrow();
        return gapped.stream()
                .<Symbolic>map(value -> value.isPresent() ? value.get() : filler)
                .toList();
    }

    private static Items ofItems(Emitter out, List<Items> all, Function<List<Value>, Value> choose) {
        List<Entry> entries = new ArrayList<>();
        if (all.stream().allMatch(items -> items.pool() || items.entries().isEmpty())
                && all.stream().anyMatch(Items::pool)) {
            List<Map<Long, Entry>> pools = all.stream().map(Pools::byRank).toList();
            NavigableMap<Long, Entry> kinds = new TreeMap<>();
            pools.forEach(kinds::putAll);
            kinds.forEach((rank, kind) -> entries.add(new Entry(
                    choose.apply(pools.stream()
                            .map(pool -> timesOf(Optional.ofNullable(pool.get(rank))))
                            .toList()),
                    kind.value())));
            return Items.of(entries, true);
        }
        int longest =
                all.stream().mapToInt(items -> items.entries().size()).max().orElseThrow();
        for (int i = 0; i < longest; i++) {
            int position = i;
            List<Optional<Entry>> here = all.stream()
                    .map(items -> items.entries().stream().skip(position).findFirst())
                    .toList();
            entries.add(new Entry(
                    choose.apply(here.stream().map(Merge::timesOf).toList()),
                    of(
                            out,
                            filled(here.stream()
                                    .map(entry -> entry.map(Entry::value))
                                    .toList()),
                            choose)));
        }
        return Items.of(entries, false)
                .pooledIf(choose.apply(all.stream().map(Items::pooled).toList()));
    }

    private static Value timesOf(Optional<Entry> entry) {
        return entry.map(Entry::times).orElse(Value.ZERO);
    }

    private static Symbolic ofLike(Emitter out, List<Symbolic> values, Function<List<Value>, Value> choose) {
        Symbolic first = values.get(0);
        if (first instanceof Group group
                && values.stream()
                        .allMatch(value ->
                                value instanceof Group other && other.key().equals(group.key()))) {
            return new Group(
                    (OneOf) of(
                            out,
                            values.stream()
                                    .<Symbolic>map(value -> ((Group) value).holder())
                                    .toList(),
                            choose),
                    group.key());
        }
        if (first instanceof Mapping map
                && values.stream()
                        .allMatch(value -> value instanceof Mapping other
                                && other.keys().size() == map.keys().size())) {
            Function<Function<Mapping, List<Symbolic>>, List<Symbolic>> merged = column -> IntStream.range(
                            0, map.keys().size())
                    .mapToObj(i -> of(
                            out,
                            values.stream()
                                    .map(value -> column.apply((Mapping) value).get(i))
                                    .toList(),
                            choose))
                    .toList();
            return new Mapping(merged.apply(Mapping::keys), merged.apply(Mapping::values));
        }
        String other = values.stream()
                .map(Symbolic::noun)
                .filter(noun -> !noun.equals(first.noun()))
                .findFirst()
                .orElse("another unlike it");
        throw out.error(
                "this is " + first.noun() + " in some trials, and " + other + " in others. Keep it to one kind.");
    }
}
