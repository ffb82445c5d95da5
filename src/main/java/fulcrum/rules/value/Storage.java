package fulcrum.rules.value;

import fulcrum.program.Bound;
import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.strategy.Quantity;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A variable or a field that changes in play, kept in as many of the program's variables as its shape needs. */
public final class Storage {
    private static final long FIRST_LENGTH = 2;

    /** One of the program's numbers, and its range if the shape alone gives one. */
    private record Part(Value value, Optional<Range> range) {}

    private final Emitter out;
    private final String site;
    private final Shape shape;
    private final Bound length;
    private final long longest;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Consumer<Value>> followers = new ArrayList<>();

    /**
     * Declares it, at the emitter's place.
     *
     * @param site the same each time that the trial is written, so that what is learnt of its shape is kept
     */
    public Storage(Emitter out, String site, String name, Symbolic initial) {
        this.out = out;
        this.site = site;
        Shape first = Shape.of(out, initial);
        shape = out.hints().shape(site).map(known -> known.or(out, first)).orElse(first);
        length = out.bound("the length of a list");
        boolean listed = shape.main().filter(Shape.Listed.class::isInstance).isPresent();
        longest = listed ? out.limit("the length of a list", Math.max(FIRST_LENGTH, lengthOf(initial))) : 0;
        for (Part part : flatten(shape, Optional.of(initial))) {
            variables.add(part.range()
                    .map(range -> out.script().variable(name, part.value(), range.min(), range.max()))
                    .orElseGet(() -> out.script().inferred(name, part.value())));
        }
    }

    public Symbolic get() {
        return build(shape, variables.iterator());
    }

    public void set(Symbolic value) {
        Shape wider = shape.or(out, Shape.of(out, value));
        if (!wider.equals(shape)) {
            // The trial will be written again, so this one need not be right.
            out.hints()
                    .learnShape(
                            site,
                            out.hints()
                                    .shape(site)
                                    .map(known -> known.or(out, wider))
                                    .orElse(wider));
            return;
        }
        List<Part> parts = flatten(shape, Optional.of(value));
        followers.forEach(follower -> follower.accept(parts.get(0).value().minus(variables.get(0))));
        for (int i = 0; i < parts.size(); i++) {
            variables.get(i).set(parts.get(i).value());
        }
    }

    /** Whether it is only ever a number, and so can be added to without being read. */
    public boolean isNumber() {
        return shape.atoms().isEmpty() && shape.main().equals(Optional.of(new Shape.Numeric(false)));
    }

    public void add(Value amount) {
        variables.get(0).add(amount);
        followers.forEach(follower -> follower.accept(amount));
    }

    /** For one that {@link #isNumber}: hands over what it holds now, and then each change to it. */
    public void follow(Consumer<Value> follower) {
        follower.accept(variables.get(0).now());
        followers.add(follower);
    }

    private static long lengthOf(Symbolic value) {
        Value count =
                value instanceof Span span ? span.count() : value instanceof Items items ? items.count() : Value.ZERO;
        return count.range().max() <= Hints.MOST_ITEMS ? count.range().max() : 0;
    }

    /** What the value lacks is filled the same way every time, so that equal states are seen to be equal. */
    private List<Part> flatten(Shape of, Optional<Symbolic> value) {
        List<Part> parts = new ArrayList<>();
        Optional<OneOf> atom = value.flatMap(Symbolics::atomOf);
        Optional<Symbolic> main = value.flatMap(Symbolics::mainOf);
        Value isMain = value.isPresent() && value.get() instanceof Either either
                ? either.isMain()
                : Value.of(main.isPresent() ? 1 : 0);
        if (!of.atoms().isEmpty()) {
            Range ids = new Range(of.atoms().first().id(), of.atoms().last().id());
            parts.add(new Part(
                    atom.map(OneOf::id)
                            .orElse(Value.of(ids.min()))
                            .max(ids.min())
                            .min(ids.max()),
                    Optional.of(ids)));
        }
        if (of.main().isPresent()) {
            if (!of.atoms().isEmpty()) {
                parts.add(new Part(isMain, Optional.of(Range.TRUTH)));
            }
            parts.addAll(flatten(of.main().get(), main));
        }
        return parts;
    }

    private List<Part> flatten(Shape.Main of, Optional<Symbolic> value) {
        if (of instanceof Shape.Numeric number) {
            Value whole = value.flatMap(main -> ((Num) main).whole()).orElse(Value.ZERO);
            return List.of(new Part(whole, number.truth() ? Optional.of(Range.TRUTH) : Optional.empty()));
        }
        Items items = value.map(main -> Sequences.items(out, main)).orElse(Items.listOf(List.of()));
        if (of instanceof Shape.Pooled pool) {
            Map<Long, Entry> counts = Pools.byRank(items);
            return pool.kinds().stream()
                    .map(kind -> Optional.ofNullable(counts.get(Pools.rank(kind)))
                            .map(Entry::times)
                            .orElse(Value.ZERO))
                    .map(times -> new Part(times, Optional.empty()))
                    .toList();
        }
        Shape item = ((Shape.Listed) of).item();
        // Items that the scenario fixes keep their places, gaps and all, so that they stay known.
        boolean inPlace = items.entries().size() <= longest
                && items.entries().stream()
                        .allMatch(entry -> entry.times().range().max() <= 1
                                && entry.value().isFixed());
        List<Entry> entries = inPlace
                ? items.entries()
                : Sequences.spread(out, items, out.atMost(items.count(), length, longest))
                        .entries();
        List<Part> parts = new ArrayList<>();
        if (((Shape.Listed) of).pooled()) {
            parts.add(new Part(items.pooled(), Optional.of(Range.TRUTH)));
        }
        List<Part> blank = flatten(item, Optional.empty());
        for (int i = 0; i < longest; i++) {
            Flag there = i < entries.size() ? entries.get(i).isThere() : Flag.NO;
            parts.add(new Part(there.count(), Optional.of(Range.TRUTH)));
            List<Part> own = i < entries.size()
                    ? flatten(item, Optional.of(entries.get(i).value()))
                    : blank;
            for (int part = 0; part < own.size(); part++) {
                Value kept = (inPlace ? Flag.YES : there)
                        .then(own.get(part).value(), blank.get(part).value());
                parts.add(new Part(kept, own.get(part).range()));
            }
        }
        return parts;
    }

    private Symbolic build(Shape of, Iterator<Variable> next) {
        Optional<OneOf> atom = of.atoms().isEmpty()
                ? Optional.empty()
                : Optional.of(OneOf.of(next.next().now(), of.atoms()));
        if (of.main().isEmpty()) {
            return atom.orElse(OneOf.NONE);
        }
        return atom.isEmpty()
                ? build(of.main().get(), next)
                : new Either(next.next().now(), build(of.main().get(), next), atom.get()).map(part -> part);
    }

    private Symbolic build(Shape.Main of, Iterator<Variable> next) {
        if (of instanceof Shape.Numeric number) {
            return new Num(Quantity.of(next.next()), number.truth());
        } else if (of instanceof Shape.Pooled pool) {
            return Items.of(
                    pool.kinds().stream()
                            .map(kind -> new Entry(next.next().max(0), kind))
                            .toList(),
                    true);
        }
        Shape item = ((Shape.Listed) of).item();
        Value pooled = ((Shape.Listed) of).pooled() ? next.next().now() : Value.ZERO;
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < longest; i++) {
            Value times = next.next().now();
            entries.add(new Entry(item.isNothing() ? Value.ZERO : times, build(item, next)));
        }
        return Items.of(entries, false).pooledIf(pooled);
    }
}
