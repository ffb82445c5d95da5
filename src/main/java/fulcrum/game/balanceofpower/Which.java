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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of several things, where the trial decides which: the leader of a Group, say, or the governing Attribute. */
final class Which<T> {
    private record Case<T>(Flag chosen, T item) {}

    private final List<Case<T>> cases;

    private Which(Stream<Case<T>> cases) {
        this.cases = cases.filter(each -> !each.chosen().isImpossible()).toList();
    }

    /** The first that passes the test; none, if none does. */
    static <T> Which<T> first(List<T> items, Function<T, ? extends Condition> test) {
        List<Case<T>> cases = new ArrayList<>();
        Flag none = Flag.YES;
        for (int i = 0; i < items.size() && !none.isImpossible(); i++) {
            Flag passes = test.apply(items.get(i)).now();
            cases.add(new Case<>(none.and(passes), items.get(i)));
            none = none.unless(passes);
        }
        return new Which<>(cases.stream());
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
        return new Which<>(IntStream.range(0, items.size()).mapToObj(i -> new Case<>(position.is(i), items.get(i))));
    }

    /** Whether there is one. */
    Flag exists() {
        return Flag.any(cases.stream().map(Case::chosen).toList());
    }

    Flag is(T item) {
        return Flag.any(cases.stream()
                .filter(each -> each.item().equals(item))
                .map(Case::chosen)
                .toList());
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
        return new Which<>(
                cases.stream().flatMap(each -> next.apply(each.item()).onlyIf(each.chosen())));
    }

    Which<T> orElse(Which<T> other) {
        return new Which<>(Stream.concat(cases.stream(), other.onlyIf(exists().not())));
    }

    private Stream<Case<T>> onlyIf(Flag condition) {
        return cases.stream().map(each -> new Case<>(condition.and(each.chosen()), each.item()));
    }
}
