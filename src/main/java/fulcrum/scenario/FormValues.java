package fulcrum.scenario;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values of a {@link Form}: the rules, one character, one conflict. */
public final class FormValues {
    private final Location at;
    private final Map<Field<?>, Located<?>> given;
    private final boolean sound;

    FormValues(Location at, Map<Field<?>, Located<?>> given, boolean sound) {
        this.at = at;
        this.given = given;
        this.sound = sound;
    }

    /** A section in which everything has its default. */
    public static FormValues empty(Location at) {
        return new FormValues(at, Map.of(), true);
    }

    /** The value of a field that is required, or has a default. */
    public <T> T get(Field<T> field) {
        T value = valueOf(field);
        if (value == null) {
            throw new IllegalStateException(field + " has no value");
        }
        return value;
    }

    /** The value, or else the default if there is one. */
    public <T> Optional<T> find(Field<T> field) {
        return Optional.ofNullable(valueOf(field));
    }

    /** Whether the file gives it. */
    public boolean has(Field<?> field) {
        return given.containsKey(field);
    }

    /** The value as it was typed, if the file gives it. */
    public Optional<Node> typed(Field<?> field) {
        return Optional.ofNullable(given.get(field)).map(Located::node);
    }

    public Location at() {
        return at;
    }

    /** Where the value is, or else where the section is. */
    public Location at(Field<?> field) {
        return typed(field).map(Node::at).orElse(at);
    }

    /** Whether it was read without a mistake. Checks on any other would only echo that mistake. */
    public boolean isSound() {
        return sound;
    }

    private <T> @Nullable T valueOf(Field<T> field) {
        Located<?> located = given.get(field);
        if (located == null) {
            return field.defaultValue();
        }
        Optional<Located<T>> typed = located.as(field.kind());
        return typed.isPresent() ? typed.get().value() : null;
    }
}
