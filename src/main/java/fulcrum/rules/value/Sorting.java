package fulcrum.rules.value;

import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.strategy.Quantity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts entries in the order of their keys. Ties keep their order. */
public final class Sorting {
    /** @param keys each with the lowest first */
    public record Keyed(Entry entry, List<Quantity> keys) {}

    private Sorting() {}

    public static List<Entry> sorted(Emitter out, List<Keyed> keyed) {
        List<Keyed> order = new ArrayList<>(keyed);
        if (hasFixedKeys(keyed)) {
            order.sort((a, b) -> isBefore(out, a.keys(), b.keys()).isCertain()
                    ? -1
                    : isBefore(out, b.keys(), a.keys()).isCertain() ? 1 : 0);
            return order.stream().map(Keyed::entry).toList();
        }
        int size = order.size();
        for (int i = 0; i < size; i++) {
            Keyed one = order.get(i);
            order.set(
                    i,
                    new Keyed(
                            one.entry(),
                            Stream.concat(one.keys().stream(), Stream.of(Quantity.of(Value.of(i))))
                                    .toList()));
        }
        // Batcher's odd-even merge sort, whose comparisons are the same whatever the keys.
        for (int run = 1; run < size; run *= 2) {
            for (int gap = run; gap >= 1; gap /= 2) {
                for (int i = gap % run; i + gap < size; i++) {
                    if ((i - gap % run) / gap % 2 == 0 && i / (2 * run) == (i + gap) / (2 * run)) {
                        exchange(out, order, i, i + gap);
                    }
                }
            }
        }
        return order.stream().map(Keyed::entry).toList();
    }

    /** The same entries, in an order where the first that is there is the one with the lowest keys. */
    public static List<Entry> bestFirst(Emitter out, List<Keyed> keyed) {
        if (hasFixedKeys(keyed)) {
            return sorted(out, keyed);
        }
        Deque<Entry> records = new ArrayDeque<>();
        Flag any = Flag.NO;
        List<Quantity> best = keyed.get(0).keys();
        for (Keyed next : keyed) {
            Flag there = next.entry().isThere();
            Flag better = any.isImpossible() ? there : there.and(any.not().or(isBefore(out, next.keys(), best)));
            best = any.isImpossible() ? next.keys() : either(better, next.keys(), best);
            any = any.or(there);
            records.push(new Entry(better.count(), next.entry().value()));
        }
        return List.copyOf(records);
    }

    private static boolean hasFixedKeys(List<Keyed> keyed) {
        return keyed.stream()
                .flatMap(one -> one.keys().stream())
                .flatMap(key -> key.parts().stream())
                .allMatch(Value::isConstant);
    }

    private static void exchange(Emitter out, List<Keyed> order, int low, int high) {
        Keyed first = order.get(low);
        Keyed second = order.get(high);
        Flag swap = isBefore(out, second.keys(), first.keys());
        order.set(low, either(out, swap, second, first));
        order.set(high, either(out, swap, first, second));
    }

    private static Keyed either(Emitter out, Flag condition, Keyed ifTrue, Keyed ifFalse) {
        Entry entry = Merge.either(out, condition, ifTrue.entry(), ifFalse.entry());
        return new Keyed(entry, either(condition, ifTrue.keys(), ifFalse.keys()));
    }

    private static List<Quantity> either(Flag condition, List<Quantity> ifTrue, List<Quantity> ifFalse) {
        return IntStream.range(0, ifTrue.size())
                .mapToObj(i -> Quantity.among(
                        List.of(ifTrue.get(i), ifFalse.get(i)), both -> condition.then(both.get(0), both.get(1))))
                .toList();
    }

    private static Flag isBefore(Emitter out, List<Quantity> one, List<Quantity> other) {
        Flag before = Flag.NO;
        for (int i = one.size() - 1; i >= 0; i--) {
            Flag unlessAbove = before.isImpossible()
                    ? before
                    : before.and(out.calculator().compare(Operator.AT_MOST, one.get(i), other.get(i)));
            before = out.calculator()
                    .compare(Operator.BELOW, one.get(i), other.get(i))
                    .or(unlessAbove);
        }
        return before;
    }
}
