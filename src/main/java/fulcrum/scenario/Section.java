package fulcrum.scenario;

import java.util.Map;
import java.util.Optional;

/** The values of a {@link Form}: the rules, one character, one conflict. */
public final class Section {
    private final Location at;
    private final Map<Field<?>, Located<?>> given;
    private final boolean sound;

    Section(Location at, Map<Field<?>, Located<?>> given, boolean sound) {
        this.at = at;
        this.given = given;
        this.sound = sound;
    }

    /** A section in which everything has its default. */
    public static Section empty(Location at) {
        return new Section(at, Map.of(), true);
    }

    /** The value of a field that is required, or has a default. */
    public <T> T get(Field<T> field) {
        return find(field).orElseThrow(() -> new IllegalStateException(field + " has no value"));
    }

    /** The value, or else the default if there is one. */
    public <T> Optional<T> find(Field<T> field) {
        Located<?> located = given.get(field);
        return located == null
                ? Optional.ofNullable(field.defaultValue())
                : located.as(field.kind()).map(Located::value);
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
}
