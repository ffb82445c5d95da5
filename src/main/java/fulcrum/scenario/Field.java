package fulcrum.scenario;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one declaration of a setting or of a value: its name, kind, default, meaning and source. */
public final class Field<T> {
    private final String name;
    private final String key;
    private final Kind<T> kind;
    private final String meaning;
    private final Default<T> fallback;
    private final String why;

    /** What holds where the file says nothing. */
    private record Default<T>(
            @Nullable Node node,
            @Nullable T value,
            String words,
            boolean required,
            @Nullable Field<?> follows) {}

    private Field(String name, Kind<T> kind, String meaning, Default<T> fallback, String why) {
        this.name = name;
        this.key = Words.key(name);
        this.kind = kind;
        this.meaning = meaning;
        this.fallback = fallback;
        this.why = why;
    }

    /** A value that may be left out; a list or a map is then empty. A dot in the name nests it: "cost.die". */
    public static <T> Field<T> of(String name, Kind<T> kind, String meaning) {
        boolean emptiable = kind instanceof MapOf || (kind instanceof ListOf<?> list && list.fewest() == 0);
        T empty = emptiable ? Reader.strictly(kind, new Node.Text("", Location.of(name)), name) : null;
        return new Field<>(name, kind, meaning, new Default<>(null, empty, "", false, null), "");
    }

    public static Field<Integer> whole(String name, int fallback, int min, int max, String meaning) {
        return of(name, new Kind.Whole(min, max), meaning).byDefault(Integer.toString(fallback));
    }

    public static Field<Boolean> yesNo(String name, boolean fallback, String meaning) {
        return of(name, new Kind.YesNo(), meaning).byDefault(Boolean.toString(fallback));
    }

    public static <E extends Enum<E>> Field<E> oneOf(String name, E fallback, String meaning) {
        return of(name, Kind.oneOf(fallback.getDeclaringClass()), meaning).byDefault(Words.of(fallback));
    }

    /** With this default, as a file would write it. */
    public Field<T> byDefault(String typed) {
        Node node = Node.parse(typed, Location.of("the default of " + name));
        return with(new Default<>(node, Reader.strictly(kind, node, name), typed, false, null));
    }

    /** With a default that the game works out, described in these words. */
    public Field<T> otherwise(String words) {
        return with(new Default<>(null, fallback.value(), words, false, null));
    }

    /** Left out, it is the same as this setting. */
    public Field<T> following(Field<?> setting) {
        return with(new Default<>(null, null, "the setting " + setting.name, false, setting));
    }

    /** For a map of amounts that are 0 where left out, and whose names are those of the map declared beside it. */
    public Field<T> zeroForEach(Field<?> names) {
        return with(new Default<>(null, fallback.value(), "0", false, names));
    }

    public Field<T> required() {
        return with(new Default<>(null, fallback.value(), "", true, null));
    }

    /** Marks a gap in the rulebook, and says why the default closes it as it does. */
    public Field<T> ruling(String why) {
        return new Field<>(name, kind, meaning, fallback, why);
    }

    public String name() {
        return name;
    }

    /** What its name is compared by. */
    public String key() {
        return key;
    }

    public Kind<T> kind() {
        return kind;
    }

    public String meaning() {
        return meaning;
    }

    public boolean isRequired() {
        return fallback.required();
    }

    public boolean isRuling() {
        return !why.isEmpty();
    }

    /** The reason for a ruling's default; empty for a written rule. */
    public String why() {
        return why;
    }

    /** The default as a file would write it, if it is a fixed value. */
    public Optional<Node> defaultNode() {
        return Optional.ofNullable(fallback.node());
    }

    /** The default, as a value or a description; empty if there is none. */
    public String defaultWords() {
        return fallback.words();
    }

    @Nullable
    T defaultValue() {
        return fallback.value();
    }

    /** The field that its default depends on. */
    public Optional<Field<?>> follows() {
        return Optional.ofNullable(fallback.follows());
    }

    private Field<T> with(Default<T> other) {
        return new Field<>(name, kind, meaning, other, why);
    }

    @Override
    public String toString() {
        return name;
    }
}
