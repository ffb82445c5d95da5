package fulcrum.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Values under names that the file chose, in the file's order. */
public final class Named<T> {
    public record Item<T>(Name name, T value) {}

    private final Map<String, Item<T>> byKey;
    private final List<Item<T>> items;

    Named(Map<String, Item<T>> byKey) {
        this.byKey = byKey;
        this.items = List.copyOf(byKey.values());
    }

    public List<Item<T>> items() {
        return items;
    }

    /** The names as they were typed. */
    public List<String> names() {
        return items.stream().map(item -> item.name().text()).toList();
    }

    /** The value under this {@linkplain Words#key key}. */
    public Optional<T> find(String key) {
        Item<T> item = byKey.get(key);
        return item == null ? Optional.empty() : Optional.of(item.value());
    }

    public boolean has(String key) {
        return byKey.containsKey(key);
    }
}
