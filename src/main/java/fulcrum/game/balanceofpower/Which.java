package fulcrum.game.balanceofpower;

import fulcrum.program.Amount;
import fulcrum.program.Condition;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** One of several things, where the trial decides which: the leader of a Group, say, or the governing Attribute. */
final class Which<T> {
    private record Case<T>(Flag chosen, T item) {}

    private final List<Case<T>> cases = new ArrayList<>();

    private Which() {}

    /** The first that passes the test; none, if none does. */
    static <T> Which<T> first(List<T> items, Function<T, ? extends Condition> test) {
        Which<T> which = new Which<>();
        Flag none = Flag.YES;
        for (int i = 0; i < items.size() && !none.isImpossible(); i++) {
            Flag passes = test.apply(items.get(i)).now();
            which.add(none.and(passes), items.get(i));
            none = none.unless(passes);
        }
        return which;
    }

    /** The first that passes, for use only where some item does. The last then needs no test. */
    static <T> Which<T> firstOfSome(List<T> items, Function<T, ? extends Condition> test) {
        return first(items, item -> item.equals(items.get(items.size() - 1)) ? Flag.YES : test.apply(item));
    }

    /** The eligible one with the most, the first on a tie; for use only where some item is eligible. */
    static <T> Which<T> most(List<T> items, Function<T, Flag> eligible, Function<T, Amount> amount) {
        if (items.size() < 2) {
            return firstOfSome(items, eligible);
        }
        Map<T, Value> amounts = new LinkedHashMap<>();
        items.forEach(item -> amounts.put(item, amount.apply(item).now()));
        Value below = Value.of(amounts.values().stream()
                        .mapToLong(value -> value.range().min())
                        .min()
                        .orElseThrow()
                - 1);
        amounts.replaceAll((item, value) -> eligible.apply(item).then(value, below));
        Value most = amounts.values().stream().reduce(Value::max).orElseThrow();
        return firstOfSome(items, item -> most.is(amounts.getOrDefault(item, below)));
    }

    /** The item at this position, from 0. */
    static <T> Which<T> at(Value position, List<T> items) {
        Which<T> which = new Which<>();
        for (int i = 0; i < items.size(); i++) {
            which.add(position.is(i), items.get(i));
        }
        return which;
    }

    /** Whether there is one. */
    Flag exists() {
        return Flag.any(cases, Case::chosen);
    }

    Flag is(T item) {
        return Flag.any(cases, each -> each.item().equals(item) ? each.chosen() : Flag.NO);
    }

    /** A number of the one chosen. Meaningless where there is none. */
    Value value(Function<T, ? extends Amount> number) {
        Value value = Value.ZERO;
        for (int i = cases.size() - 1; i >= 0; i--) {
            Amount own = number.apply(cases.get(i).item());
            value = i == cases.size() - 1 ? own.now() : cases.get(i).chosen().then(own, value);
        }
        return value;
    }

    /** Plays these rules for the one chosen. */
    void play(Rules rules, Consumer<T> body) {
        cases.forEach(each -> rules.when(each.chosen(), () -> body.accept(each.item())));
    }

    <U> Which<U> flatMap(Function<T, Which<U>> next) {
        Which<U> which = new Which<>();
        for (Case<T> each : cases) {
            which.addAll(each.chosen(), next.apply(each.item()));
        }
        return which;
    }

    Which<T> orElse(Which<T> other) {
        Which<T> which = new Which<>();
        which.addAll(Flag.YES, this);
        which.addAll(exists().not(), other);
        return which;
    }

    private void addAll(Flag condition, Which<T> other) {
        for (Case<T> each : other.cases) {
            add(condition.and(each.chosen()), each.item());
        }
    }

    private void add(Flag chosen, T item) {
        if (!chosen.isImpossible()) {
            cases.add(new Case<>(chosen, item));
        }
    }
}
