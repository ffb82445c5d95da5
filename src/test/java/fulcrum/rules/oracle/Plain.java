package fulcrum.rules.oracle;

import fulcrum.dice.Roll;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.fraction.BigFraction;

/** A value as the plain interpreter holds it: all of it known, in one trial. */
sealed interface Plain {
    Plain NONE = new None();

    /** What stops a run: dividing by zero, a field of none, and the like. */
    final class Stopped extends RuntimeException {
        Stopped(String why) {
            super(why, null, false, false);
        }
    }

    record None() implements Plain {}

    record Exact(BigFraction value) implements Plain {}

    record Text(String key) implements Plain {}

    record Rollable(Roll roll) implements Plain {}

    record Sequence(List<Plain> items, boolean pool) implements Plain {
        private static final int MOST_ITEMS = 40;

        public Sequence {
            if (items.size() > MOST_ITEMS) {
                throw new Branching.TooManyWays();
            }
        }
    }

    record Lookup(List<Plain> keys, List<Plain> values) implements Plain {}

    record FieldGroup(Holder holder, String key) implements Plain {}

    /** A character, a side, a row or a section. Its rank is its place in its table. */
    final class Holder implements Plain {
        final String kind;
        final String name;
        final int rank;
        final Map<String, Plain> fields = new LinkedHashMap<>();
        final Map<String, Plain> starting = new LinkedHashMap<>();

        Holder(String kind, String name, int rank) {
            this.kind = kind;
            this.name = name;
            this.rank = rank;
        }
    }

    static Plain of(long number) {
        return new Exact(new BigFraction(number));
    }

    static Plain of(boolean truth) {
        return of(truth ? 1 : 0);
    }

    static Sequence list(List<? extends Plain> items) {
        return new Sequence(List.copyOf(items), false);
    }

    static Sequence pool(List<Plain> items) {
        List<Plain> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparing(Plain::placeInPool));
        return new Sequence(sorted, true);
    }

    default BigFraction placeInPool() {
        return this instanceof Holder row ? new BigFraction(row.rank) : number().negate();
    }

    default BigFraction number() {
        return as(Exact.class).value();
    }

    default int whole() {
        return number().intValue();
    }

    default List<Plain> items() {
        if (this instanceof FieldGroup group) {
            return group.holder().fields.keySet().stream()
                    .filter(key -> key.startsWith(group.key() + "."))
                    .<Plain>map(key -> new Text(key.substring(group.key().length() + 1)))
                    .toList();
        }
        return this instanceof Lookup map ? map.keys() : as(Sequence.class).items();
    }

    default boolean isPool() {
        return this instanceof Sequence sequence && sequence.pool();
    }

    default boolean holds() {
        return this instanceof Exact exact
                ? exact.value().getNumerator().signum() != 0
                : this instanceof Sequence ? !items().isEmpty() : !equals(NONE);
    }

    /** A word stands for the row or the character of that name. */
    default boolean matches(Plain other) {
        if (this instanceof Holder holder && other instanceof Text word) {
            return holder.name.equals(word.key());
        } else if (this instanceof Text && other instanceof Holder) {
            return other.matches(this);
        } else if (this instanceof Sequence && other instanceof Sequence && (isPool() || other.isPool())) {
            return pool(items()).equals(pool(other.items()));
        }
        return equals(other);
    }

    default <T extends Plain> T as(Class<T> kind) {
        if (equals(NONE)) {
            throw new Stopped("none in place of " + kind.getSimpleName());
        }
        return kind.cast(this);
    }
}
