package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The fields of one owner: of every character, of the settings, of one table. Groups are the parts of their names. */
public final class Fields {
    /** In a group, the field that stands for every name of a scenario's choosing. */
    public static final String ANY = "any";

    private final Owner owner;
    private final String noun;
    private final Map<String, Decl.Field> byKey = new LinkedHashMap<>();
    private final Set<String> groups = new LinkedHashSet<>();
    /** The whole names that end in each shorter one. */
    private final Map<String, Set<String>> byEnding = new HashMap<>();

    /** @param noun as a message names the owner: "a character" */
    Fields(Owner owner, String noun) {
        this.owner = owner;
        this.noun = noun;
    }

    /** Gives the one that it replaces. */
    Optional<Decl.Field> put(Decl.Field field) {
        String key = field.name().key();
        for (int dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
            groups.add(key.substring(0, dot));
            addEndings(key.substring(0, dot));
        }
        addEndings(key);
        return Optional.ofNullable(byKey.put(key, field));
    }

    private void addEndings(String whole) {
        for (int dot = whole.indexOf('.'); dot >= 0; dot = whole.indexOf('.', dot + 1)) {
            byEnding.computeIfAbsent(whole.substring(dot + 1), unused -> new LinkedHashSet<>())
                    .add(whole);
        }
    }

    public Owner owner() {
        return owner;
    }

    public String noun() {
        return noun;
    }

    public Collection<Decl.Field> all() {
        return Collections.unmodifiableCollection(byKey.values());
    }

    /** The field of this whole name, or else the {@code any} of its group. */
    public Optional<Decl.Field> find(String key) {
        Decl.Field field = byKey.get(key);
        return Optional.ofNullable(field != null || !key.contains(".") ? field : byKey.get(groupOf(key) + "." + ANY));
    }

    public boolean isGroup(String key) {
        return groups.contains(key);
    }

    /** The groups that admit names of a scenario's choosing. */
    public List<String> openGroups() {
        return groups.stream().filter(this::isOpen).toList();
    }

    public boolean isOpen(String group) {
        return byKey.containsKey(group + "." + ANY);
    }

    /** The whole names that this can mean: itself, or else those that end in it. */
    public List<String> fitting(String key) {
        if (byKey.containsKey(key) || groups.contains(key)) {
            return List.of(key);
        }
        return key.equals(ANY) ? List.of() : List.copyOf(byEnding.getOrDefault(key, Set.of()));
    }

    /** The fields directly in a group, leaving out its {@code any}. */
    public List<Decl.Field> inGroup(String group) {
        return byKey.values().stream()
                .filter(field -> groupOf(field.name().key()).equals(group) && !isAny(field))
                .toList();
    }

    /** Every way to name one of them, as it was typed. */
    public List<String> spellings() {
        return byKey.values().stream()
                .flatMap(field -> Stream.of(field.name().text().split("\\.", -1)))
                .filter(part -> !part.equals(ANY))
                .distinct()
                .toList();
    }

    public static boolean isAny(Decl.Field field) {
        return field.name().key().endsWith("." + ANY);
    }

    public static String groupOf(String key) {
        return key.substring(0, Math.max(0, key.lastIndexOf('.')));
    }

    public static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
