package fulcrum.scenario;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A map with declared keys. */
public final class Form implements Kind<FormValues> {
    private final String noun;
    private final List<Field<?>> fields;
    private final Map<String, Field<?>> byKey = new HashMap<>();
    private final Set<String> groups = new HashSet<>();

    /** The noun is what one of its keys is called in a message: "setting". */
    public Form(String noun, List<? extends Field<?>> fields) {
        this.noun = noun;
        this.fields = List.copyOf(fields);
        for (Field<?> field : fields) {
            byKey.put(field.key(), field);
            for (int dot = field.key().indexOf('.'); dot >= 0; dot = field.key().indexOf('.', dot + 1)) {
                groups.add(field.key().substring(0, dot));
            }
        }
    }

    public List<Field<?>> fields() {
        return fields;
    }

    @Override
    public FormValues read(Node node, String label, Reader reader) {
        int before = reader.mistakes().count();
        Map<Field<?>, Located<?>> given = new HashMap<>();
        Set<Field<?>> typed = new HashSet<>();
        fill(node, label, "", given, typed, reader);
        for (Field<?> field : fields) {
            if (field.isRequired() && !typed.contains(field)) {
                reader.mistakes().add(node.at(), Words.quoted(field.name()) + " is missing: " + field.meaning() + ".");
            }
        }
        return new FormValues(node.at(), given, reader.mistakes().count() == before);
    }

    private void fill(
            Node node,
            String label,
            String prefix,
            Map<Field<?>, Located<?>> given,
            Set<Field<?>> typed,
            Reader reader) {
        for (Node.Entry entry : Reader.entries(node, label)) {
            String key = prefix + entry.name().key();
            Node value = entry.value();
            Field<?> field = byKey.get(key);
            if (field != null) {
                if (!value.isBlank() || needsValue(field)) {
                    typed.add(field);
                    reader.locate(field.kind(), value, field.name()).ifPresent(read -> given.put(field, read));
                }
            } else if (!groups.contains(key)) {
                reader.mistakes().add(entry.name().at(), unknown(prefix, entry.name()));
            } else if (value instanceof Node.Mapping || value.asList().isEmpty()) {
                fill(value, key, key + ".", given, typed, reader);
            } else {
                reader.mistakes().add(value.at(), hasParts(key));
            }
        }
    }

    /** An empty section is no section, but a number or a word that was left out is a slip. */
    private static boolean needsValue(Field<?> field) {
        return field.kind() instanceof Single && !(field.kind() instanceof Text);
    }

    private String unknown(String prefix, Name name) {
        if (name.text().contains(":")) {
            return Words.quoted(name.text()) + " needs a space after the colon.";
        }
        Stream<String> parts = groups.stream().sorted().filter(group -> group.startsWith(prefix));
        List<String> near = Stream.concat(under(prefix).stream(), parts).toList();
        List<String> open = fields.stream()
                .filter(field -> prefix.isEmpty() && field.kind() instanceof MapOf)
                .map(field -> Words.quoted(field.name()))
                .toList();
        return Words.unknown(noun, prefix + name.text(), near)
                + (open.isEmpty() || Words.nearest(name.text(), near).isPresent()
                        ? ""
                        : " A name of your own is indented under " + String.join(" or ", open) + ".");
    }

    private String hasParts(String group) {
        List<String> parts = under(group + ".");
        Field<?> first = Objects.requireNonNull(byKey.get(Words.key(parts.get(0))));
        return Words.quoted(group) + " has parts: " + Words.listed(parts) + ". The first is "
                + first.kind().describe() + ".";
    }

    private List<String> under(String prefix) {
        return fields.stream()
                .filter(field -> field.key().startsWith(prefix))
                .map(Field::name)
                .toList();
    }

    @Override
    public String describe() {
        return "a map of " + Words.listed(under(""));
    }
}
