package fulcrum.rules.form;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Role;
import fulcrum.rules.check.Fields;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The fields of a scene that name its sides, in place of {@code sides}. A group that holds a {@code side} is a part of
 * the scene, which a scenario gives or leaves out as a whole.
 */
public final class SceneSides {
    private static final Field<List<Name>> WHO = Field.of(
                    "who", new ListOf<>(Kind.NAME, 1, Limits.CHARACTERS), "the characters on it, the leader first")
            .required();

    private final Map<String, Field<FormValues>> parts = new HashMap<>();
    private final Map<String, Field<Name>> singles = new LinkedHashMap<>();
    private final List<Field<Named<FormValues>>> named = new ArrayList<>();

    SceneSides() {}

    /** Who is on each side, unless the conflict leaves that to {@code sides}. */
    public Optional<List<List<Name>>> of(FormValues conflict) {
        Stream<List<Name>> sides = named(conflict).isEmpty()
                ? keys(conflict).stream()
                        .flatMap(key -> single(conflict, key).stream())
                        .map(List::of)
                : named(conflict).stream().map(side -> side.value().get(WHO));
        return Optional.of(sides.toList()).filter(all -> !all.isEmpty());
    }

    /** The sides that the conflict gives by name, if it does. */
    public List<Named.Item<FormValues>> named(FormValues conflict) {
        return named.stream()
                .flatMap(field -> conflict.get(field).items().stream())
                .toList();
    }

    /** The keys of the {@code side} fields that it gives, in the order of its sides. */
    public List<String> keys(FormValues conflict) {
        return singles.keySet().stream()
                .filter(key -> single(conflict, key).isPresent())
                .toList();
    }

    /** The keys of the parts that hold this field, the outermost first. */
    static List<String> partsAround(Fields fields, String key) {
        return fields.all().stream()
                .filter(field -> field.role() == Role.ONE_SIDE)
                .map(field -> Fields.groupOf(field.name().key()))
                .filter(group -> key.startsWith(group + "."))
                .distinct()
                .sorted()
                .toList();
    }

    Optional<Field<FormValues>> part(String key) {
        return Optional.ofNullable(parts.get(key));
    }

    Optional<FormValues> around(FormValues conflict, String key) {
        Optional<FormValues> section = Optional.of(conflict);
        for (int dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
            Field<FormValues> part = parts.get(key.substring(0, dot));
            section = part == null ? section : section.flatMap(outer -> outer.find(part));
        }
        return section;
    }

    Field<?> declarePart(String key, String name, List<Field<?>> fields, String meaning) {
        Field<FormValues> part = Field.of(name, new Form(name + " value", fields), meaning.isEmpty() ? name : meaning);
        parts.put(key, part);
        return part;
    }

    /** @param ofSide what a scenario may write for a side that has a name */
    Field<?> declare(Decl.Field field, String name, List<Field<?>> ofSide) {
        String meaning = Meaning.of(field).text();
        if (field.role() == Role.ONE_SIDE) {
            Field<Name> single = Field.of(name, Kind.NAME, meaning);
            Field<Name> own = field.name().key().contains(".") ? single.required() : single;
            singles.put(field.name().key(), own);
            return own;
        }
        Form side = new Form(
                "part of a side", Stream.concat(Stream.of(WHO), ofSide.stream()).toList());
        named.add(Field.of(name, new MapOf<>(side), meaning));
        return named.get(named.size() - 1);
    }

    private Optional<Name> single(FormValues conflict, String key) {
        return around(conflict, key).flatMap(section -> section.find(Objects.requireNonNull(singles.get(key))));
    }
}
