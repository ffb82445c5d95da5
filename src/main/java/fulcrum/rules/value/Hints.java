package fulcrum.rules.value;

import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.program.Bound;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What writing a trial down has taught about it: the shapes of its variables, and how large its lists get. A trial is
 * written again until it teaches nothing new.
 */
public final class Hints {
    /** How many items a list, a pool of dice or an option may have. */
    public static final long MOST_ITEMS = 10_000;

    /** Room past this is doubled, so that what grows without end is soon refused. */
    private static final long LONG = 48;

    private final Atoms atoms;
    private final Map<String, Shape> shapes = new HashMap<>();
    private final Map<Bound, Long> bounds = new HashMap<>();
    private final Map<Bound, Place> places = new HashMap<>();
    private final Map<String, Set<String>> names = new HashMap<>();
    private final Map<String, Integer> orders = new HashMap<>();
    private final Map<String, Map<String, Boolean>> copied = new HashMap<>();
    private Map<Bound, Long> earlier = Map.of();
    private boolean changed;

    public Hints() {
        this(new Atoms());
    }

    private Hints(Atoms atoms) {
        this.atoms = atoms;
    }

    /**
     * A copy with room for what the trial needed.
     *
     * @param counted whether to observe how often the bound that it had is passed
     */
    public Hints widened(Bound.Exceeded exceeded, boolean counted) {
        Hints wider = copy();
        long before = bounds.getOrDefault(exceeded.bound(), 0L);
        long needed = Math.max(exceeded.needed(), before + 1 + (exceeded.needed() == 0 ? before / 2 : 0));
        if (needed > MOST_ITEMS) {
            throw new SourceError(Objects.requireNonNull(places.get(exceeded.bound())), tooMany());
        }
        // Long runs find rarer and larger cases than the few trials that come before them.
        wider.bounds.put(
                exceeded.bound(),
                Math.min(
                        MOST_ITEMS,
                        needed + (needed > LONG ? needed : counted ? needed / 2 : needed < 8 ? 0 : needed / 4)));
        wider.earlier = counted ? Map.of(exceeded.bound(), before) : Map.of();
        return wider;
    }

    public Hints copy() {
        Hints copy = new Hints(atoms.copy());
        copy.shapes.putAll(shapes);
        copy.bounds.putAll(bounds);
        copy.places.putAll(places);
        copy.orders.putAll(orders);
        copied.forEach((site, fields) -> copy.copied.put(site, new LinkedHashMap<>(fields)));
        names.forEach((group, known) -> copy.names.put(group, new LinkedHashSet<>(known)));
        return copy;
    }

    static String tooMany() {
        return "this can come to more than 10,000 items or different numbers, which is the limit. Cap it with `min`.";
    }

    public Atoms atoms() {
        return atoms;
    }

    /** Whether anything was learnt since this was last asked. */
    public boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    /** The names in a group of a scenario's choosing that play has read or set. */
    public Set<String> names(String group) {
        return names.getOrDefault(group, Set.of());
    }

    public void learnName(String group, String name) {
        changed |= names.computeIfAbsent(group, unused -> new LinkedHashSet<>()).add(name);
    }

    /** In how many orders this conflict is written out. */
    public int orders(String conflict) {
        return orders.getOrDefault(conflict, 1);
    }

    public void learnOrders(String conflict, int count) {
        changed |= !Objects.equals(orders.put(conflict, count), count);
    }

    /** The fields that are worked on as copies while the name at this site lasts. */
    public List<String> copied(String site) {
        return copied.getOrDefault(site, Map.of()).entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A field that once could not be copied never is. */
    public void learnCopied(String site, String field, boolean possible) {
        Map<String, Boolean> fields = copied.computeIfAbsent(site, unused -> new LinkedHashMap<>());
        boolean before = fields.getOrDefault(field, false);
        changed |= before != fields.merge(field, possible, Boolean::logicalAnd);
    }

    Optional<Shape> shape(String site) {
        return Optional.ofNullable(shapes.get(site));
    }

    void learnShape(String site, Shape shape) {
        shapes.put(site, shape);
        changed = true;
    }

    long bound(Bound bound, Place at, long initial) {
        places.put(bound, at);
        return bounds.merge(bound, initial, Math::max);
    }

    Optional<Long> earlier(Bound bound) {
        return Optional.ofNullable(earlier.get(bound));
    }
}
