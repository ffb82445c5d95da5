package fulcrum.rules.value;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A value of the language: what the scenario fixes of it, around the program's numbers for what play decides. */
public sealed interface Symbolic
        permits Symbolic.Num, OneOf, Symbolic.Items, Symbolic.Span, Symbolic.Mapping, Symbolic.Group, Symbolic.Either {
    /** With each of the program's numbers in it replaced. They are always visited in the same order. */
    Symbolic map(UnaryOperator<Value> replacement);

    /** As a message names its kind: "a number". */
    String noun();

    default List<Value> parts() {
        List<Value> parts = new ArrayList<>();
        map(part -> {
            parts.add(part);
            return part;
        });
        return parts;
    }

    /** Whether it is the same in every trial. */
    default boolean isFixed() {
        return parts().stream().allMatch(Value::isConstant);
    }

    /** A number, or a truth, which counts as 1 or 0. */
    record Num(Quantity quantity, boolean truth) implements Symbolic {
        public static Num of(Amount amount) {
            return new Num(Quantity.of(amount), false);
        }

        public static Num of(long number) {
            return of(Value.of(number));
        }

        public static Num of(Flag flag) {
            return new Num(Quantity.of(flag.count()), true);
        }

        /** The whole number that it is, unless it may be a fraction. */
        public Optional<Value> whole() {
            return quantity instanceof Ratio ratio && ratio.isWhole()
                    ? Optional.of(ratio.numerator())
                    : Optional.empty();
        }

        @Override
        public Num map(UnaryOperator<Value> replacement) {
            return new Num(
                    quantity.with(quantity.parts().stream().map(replacement).toList()), truth);
        }

        @Override
        public String noun() {
            return truth ? "true or false" : "a number";
        }
    }

    /** A value, and how many times it occurs at this point of a list or pool: often 0 or 1, as play decides. */
    record Entry(Value times, Symbolic value) {
        public Flag isThere() {
            return times.above(0);
        }
    }

    /**
     * A list, or a pool. A pool has one entry for each fixed value that it can hold, in the order of reading.
     *
     * @param pooled 1 in the trials where it is a pool. What is a pool in only some is held as a list.
     */
    record Items(List<Entry> entries, boolean pool, Value pooled) implements Symbolic {
        public Items(List<Entry> entries, boolean pool) {
            this(entries, pool, pool ? Value.ONE : Value.ZERO);
        }

        /** These in place of its own, which they must follow in order. */
        public Items with(List<Entry> others) {
            return of(others, pool).pooledIf(pooled);
        }

        Items pooledIf(Value condition) {
            return pool ? this : new Items(entries, false, condition);
        }

        public static Items listOf(List<? extends Symbolic> values) {
            return new Items(
                    values.stream().map(value -> new Entry(Value.ONE, value)).toList(), false);
        }

        /** Without the entries that never occur. */
        public static Items of(List<Entry> entries, boolean pool) {
            return new Items(
                    entries.stream().filter(entry -> !entry.times().isAlways(0)).toList(), pool);
        }

        public Value count() {
            return Value.sum(entries, Entry::times);
        }

        @Override
        public Items map(UnaryOperator<Value> replacement) {
            List<Entry> mapped = new ArrayList<>();
            entries.forEach(entry -> mapped.add(
                    new Entry(replacement.apply(entry.times()), entry.value().map(replacement))));
            return of(mapped, pool).pooledIf(pool ? pooled : replacement.apply(pooled));
        }

        @Override
        public String noun() {
            return pool ? "a pool" : "a list";
        }
    }

    /** The list {@code from..to}, kept as its ends until its items are needed. */
    record Span(Value from, Value to) implements Symbolic {
        public Value count() {
            return to.minus(from).plus(1).max(0);
        }

        @Override
        public Span map(UnaryOperator<Value> replacement) {
            return new Span(replacement.apply(from), replacement.apply(to));
        }

        @Override
        public String noun() {
            return "a list";
        }
    }

    record Mapping(List<Symbolic> keys, List<Symbolic> values) implements Symbolic {
        @Override
        public Mapping map(UnaryOperator<Value> replacement) {
            return new Mapping(
                    keys.stream().map(key -> key.map(replacement)).toList(),
                    values.stream().map(value -> value.map(replacement)).toList());
        }

        @Override
        public String noun() {
            return "a map";
        }
    }

    /** A group of the holder's fields, such as {@code c.attributes}. */
    record Group(OneOf holder, String key) implements Symbolic {
        @Override
        public Group map(UnaryOperator<Value> replacement) {
            return new Group(holder.map(replacement), key);
        }

        @Override
        public String noun() {
            return "a group of fields";
        }
    }

    /** A number, list or pool in some trials, and in the others an atom: most often none. */
    record Either(Value isMain, Symbolic main, OneOf otherwise) implements Symbolic {
        @Override
        public Symbolic map(UnaryOperator<Value> replacement) {
            Either mapped = new Either(replacement.apply(isMain), main.map(replacement), otherwise.map(replacement));
            return mapped.isMain.isConstant() ? (mapped.isMain.isAlways(1) ? mapped.main : mapped.otherwise) : mapped;
        }

        @Override
        public String noun() {
            return main.noun();
        }
    }
}
