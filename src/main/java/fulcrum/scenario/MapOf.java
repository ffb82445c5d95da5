package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Values of one kind, under names that the file chooses. */
public record MapOf<T>(Kind<T> value) implements Kind<Named<T>> {
    @Override
    public Named<T> read(Node node, String label, Reader reader) {
        List<Node.Entry> entries = Reader.entries(node, label);
        if (entries.size() > Limits.ENTRIES) {
            throw new Refusal(Words.quoted(label) + " has more entries than the limit of " + Limits.ENTRIES + ".");
        }
        Map<String, Named.Item<T>> items = new LinkedHashMap<>();
        for (Node.Entry entry : entries) {
            Name name = entry.name();
            if (name.key().isEmpty()) {
                reader.mistakes().add(name.at(), Words.quoted(name.text()) + " is not a name.");
            }
            reader.read(value, entry.value(), name.text())
                    .ifPresent(read -> items.put(name.key(), new Named.Item<>(name, read)));
        }
        return new Named<>(items);
    }

    @Override
    public String describe() {
        return "names, each with " + value.describe();
    }
}
