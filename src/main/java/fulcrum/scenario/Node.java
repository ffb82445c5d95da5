package fulcrum.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A value as it was typed, and where. */
public sealed interface Node {
    Location at();

    /** On one line, as YAML. */
    String yaml();

    /** Whether nothing was typed here. */
    default boolean isBlank() {
        return this instanceof Text text && text.text().isEmpty();
    }

    /** Its items: one item may stand for a list of one. */
    default List<Node> asList() {
        return this instanceof Items list ? list.items() : isBlank() ? List.of() : List.of(this);
    }

    /** Bare if it is one word or number, else as YAML. {@link #parse} reads it back. */
    default String shown() {
        return this instanceof Text text ? text.text() : yaml();
    }

    /** A value from outside a file: plain text, or a list or map in YAML's brackets. */
    static Node parse(String typed, Location at) {
        String text = Words.visible(typed).strip();
        return text.startsWith("[") || text.startsWith("{") ? Yaml.value(text, at) : new Text(text, at);
    }

    record Text(String text, Location at) implements Node {
        @Override
        public String yaml() {
            return yaml(text);
        }

        static String yaml(String text) {
            boolean plain = !text.isEmpty()
                    && (Character.isLetterOrDigit(text.charAt(0)) || (text.charAt(0) == '-' && text.indexOf(' ') < 0))
                    && text.chars().noneMatch(letter -> ",[]{}:#\n".indexOf(letter) >= 0);
            return plain
                    ? text
                    : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
    }

    record Items(List<Node> items, Location at) implements Node {
        @Override
        public String yaml() {
            return items.stream().map(Node::yaml).collect(Collectors.joining(", ", "[", "]"));
        }
    }

    /** @param copied whether {@code <<} brought it from another map, so that it gives way to the entries before it */
    record Entry(Name name, Node value, boolean copied) {
        public Entry(Name name, Node value) {
            this(name, value, false);
        }

        String yaml() {
            return Text.yaml(name.text()) + ": " + value.yaml();
        }

        /** As it stands at the top of a file, with a line for each of its parts. */
        String section() {
            String heading = Text.yaml(name.text()) + ":";
            if (value instanceof Mapping mapping) {
                return mapping.entries().stream()
                        .map(inner -> "\n  " + inner.yaml())
                        .collect(Collectors.joining("", heading, ""));
            }
            if (value instanceof Items list) {
                return list.items().stream()
                        .map(item -> "\n  - " + item.yaml())
                        .collect(Collectors.joining("", heading, ""));
            }
            return yaml();
        }
    }

    record Mapping(List<Entry> entries, Location at) implements Node {
        /** The value under this {@linkplain Words#key key}, unless it is blank. */
        public Optional<Node> find(String key) {
            for (Entry entry : entries) {
                if (entry.name().key().equals(key) && !entry.value().isBlank()) {
                    return Optional.of(entry.value());
                }
            }
            return Optional.empty();
        }

        /** A copy in which the name has this value. */
        public Mapping with(Name name, Node value) {
            List<Entry> changed = new ArrayList<>(entries);
            for (int i = 0; i < changed.size(); i++) {
                if (changed.get(i).name().matches(name)) {
                    changed.set(i, new Entry(changed.get(i).name(), value));
                    return new Mapping(changed, at);
                }
            }
            changed.add(new Entry(name, value));
            return new Mapping(changed, at);
        }

        @Override
        public String yaml() {
            return entries.stream().map(Entry::yaml).collect(Collectors.joining(", ", "{", "}"));
        }
    }
}
