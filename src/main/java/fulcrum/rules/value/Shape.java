package fulcrum.rules.value;

import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * All that a variable has been found to hold, which decides how many of the program's variables it takes.
 *
 * @param main what it holds when that is not an atom
 */
record Shape(SortedSet<Atom> atoms, Optional<Main> main) {
    private static final Shape NOTHING = new Shape(new TreeSet<>(), Optional.empty());

    sealed interface Main {}

    record Numeric(boolean truth) implements Main {}

    /**
     * @param item what any of its items can be
     * @param pooled whether it is a pool at other times
     */
    record Listed(Shape item, boolean pooled) implements Main {}

    /** Its kinds are numbers, or else atoms. */
    record Pooled(SortedSet<Long> numbers, SortedSet<Atom> atoms) implements Main {
        List<Symbolic> kinds() {
            return Stream.<Symbolic>concat(
                            numbers.stream().sorted(Comparator.reverseOrder()).map(Num::of),
                            atoms.stream().map(OneOf::of))
                    .toList();
        }
    }

    static Shape of(Emitter out, Symbolic value) {
        return new Shape(
                new TreeSet<>(Symbolics.atomOf(value).map(OneOf::possible).orElse(List.of())),
                Symbolics.mainOf(value).map(main -> mainOf(out, main)));
    }

    boolean isNothing() {
        return atoms.isEmpty() && main.isEmpty();
    }

    Shape or(Emitter out, Shape other) {
        Optional<Main> both = main.isPresent() && other.main.isPresent()
                ? Optional.of(either(out, main.get(), other.main.get()))
                : main.or(other::main);
        return new Shape(union(atoms, other.atoms), both);
    }

    private static Main mainOf(Emitter out, Symbolic value) {
        if (value instanceof Num number) {
            Symbolics.whole(out, number, "what changes in play");
            return new Numeric(number.truth());
        } else if (value instanceof Span) {
            return new Listed(of(out, Num.of(0)), false);
        } else if (value instanceof Items items && items.pool()) {
            Pooled pool = new Pooled(new TreeSet<>(), new TreeSet<>());
            for (Entry entry : items.entries()) {
                Symbolics.atomOf(entry.value())
                        .ifPresentOrElse(
                                atom -> pool.atoms().add(atom.sample()),
                                () -> pool.numbers().add(-Pools.rank(entry.value())));
            }
            return pool;
        } else if (value instanceof Items items) {
            return new Listed(
                    items.entries().stream()
                            .map(entry -> of(out, entry.value()))
                            .reduce(NOTHING, (a, b) -> a.or(out, b)),
                    !items.pooled().isAlways(0));
        }
        throw out.error(value.noun() + " is fixed, and cannot be kept in something that changes in play.");
    }

    private static Main either(Emitter out, Main one, Main other) {
        if (one instanceof Numeric a && other instanceof Numeric b) {
            return new Numeric(a.truth() && b.truth());
        } else if (one instanceof Numeric || other instanceof Numeric) {
            throw out.error("this holds a number at one time, and a list or a pool at another. Keep it to one kind.");
        } else if (one instanceof Pooled a && other instanceof Pooled b) {
            return new Pooled(union(a.numbers(), b.numbers()), union(a.atoms(), b.atoms()));
        } else if (one instanceof Listed a && other instanceof Listed b) {
            return new Listed(a.item().or(out, b.item()), a.pooled() || b.pooled());
        }
        Listed list = (Listed) (one instanceof Listed ? one : other);
        Pooled pool = (Pooled) (one instanceof Listed ? other : one);
        // A list's order must be kept, unless it is only ever `[]`.
        return list.item().isNothing()
                ? pool
                : new Listed(
                        pool.kinds().stream().map(kind -> of(out, kind)).reduce(list.item(), (a, b) -> a.or(out, b)),
                        true);
    }

    private static <T> SortedSet<T> union(SortedSet<T> one, SortedSet<T> other) {
        SortedSet<T> both = new TreeSet<>(one);
        both.addAll(other);
        return both;
    }
}
