package fulcrum.game;

import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Name;
import fulcrum.strategy.Strategies;
import fulcrum.strategy.Strategy;

/** One character. An entry with {@code count: 3} makes three, which share its values. */
public final class Actor {
    public static final Field<Integer> COUNT = Field.of(
                    "count", new Kind.Whole(1, Limits.CHARACTERS), "makes this many, named NAME-1, NAME-2 and so on")
            .otherwise("one, under the bare name");
    public static final Field<Name> STRATEGY = Field.of(
                    "strategy", Kind.NAME, "one of the file's strategies, a built-in one, strong or optimal")
            .byDefault(Strategies.DEFAULT);

    private final String name;
    private final Name entry;
    private final FormValues values;
    private final Strategy strategy;

    Actor(String name, Name entry, FormValues values, Strategy strategy) {
        this.name = name;
        this.entry = entry;
        this.values = values;
        this.strategy = strategy;
    }

    /** "bandit-2". */
    public String name() {
        return name;
    }

    /** Its entry in the file: "bandit". */
    public Name entry() {
        return entry;
    }

    public FormValues values() {
        return values;
    }

    public <T> T get(Field<T> field) {
        return values.get(field);
    }

    /** What it plays; for an {@linkplain #isOptimal optimal} character, what breaks the solver's ties. */
    public Strategy strategy() {
        return strategy;
    }

    /** Whether the file leaves its decisions to Fulcrum: as {@code optimal}, or as {@linkplain #isStrong strong}. */
    public boolean isOptimal() {
        return get(STRATEGY).key().equals(Strategies.OPTIMAL) || isStrong();
    }

    /** Whether it is to learn its play where that cannot be solved. */
    public boolean isStrong() {
        return get(STRATEGY).key().equals(Strategies.STRONG) && strategy.name().equals(Strategies.DEFAULT);
    }

    @Override
    public String toString() {
        return name;
    }
}
