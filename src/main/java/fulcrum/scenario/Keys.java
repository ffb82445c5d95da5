package fulcrum.scenario;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Spells out dotted keys as nested maps, and finds keys that are given twice. */
final class Keys {
    private Keys() {}

    /** What the keys of a map are. Only those of a file and of values are split at their dots. */
    private enum Level {
        FILE,
        /** Chosen by the user, such as {@code St.John}. */
        NAMES,
        VALUES,
        /** Paths and metrics, in a saved analysis. */
        AS_TYPED;

        Level under(Name key) {
            if (this != FILE) {
                return this == NAMES ? VALUES : this;
            }
            if (Draft.ANALYSES.contains(key.key())) {
                return AS_TYPED;
            }
            return key.key().contains(".")
                            || Set.of(Paths.SETTINGS, Draft.CONFLICTS).contains(key.key())
                    ? VALUES
                    : NAMES;
        }
    }

    /** A whole file, with {@code cost.die: 2} as {@code cost: {die: 2}}. */
    static Node.Mapping nestedFile(Node.Mapping file, Mistakes mistakes) {
        return gather(file, Level.FILE, mistakes);
    }

    static Node nested(Node node, Mistakes mistakes) {
        return tidy(node, Level.VALUES, mistakes);
    }

    private static Node tidy(Node node, Level level, Mistakes mistakes) {
        if (node instanceof Node.Items list) {
            return new Node.Items(
                    list.items().stream()
                            .map(item -> tidy(item, level, mistakes))
                            .toList(),
                    list.at());
        }
        return node instanceof Node.Mapping mapping ? gather(mapping, level, mistakes) : node;
    }

    private static Node.Mapping gather(Node.Mapping mapping, Level level, Mistakes mistakes) {
        boolean split = level == Level.FILE || level == Level.VALUES;
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        Map<String, Name> typed = new HashMap<>();
        for (Node.Entry entry : mapping.entries()) {
            Name name = entry.name();
            Name earlier = typed.putIfAbsent(name.key(), name);
            if (earlier != null) {
                twice(earlier, name, mistakes);
            } else if (name.text().length() > Limits.NAME_LENGTH) {
                mistakes.add(name.at(), "a name may be at most " + Limits.NAME_LENGTH + " letters long.");
            } else {
                Node value = tidy(entry.value(), level.under(name), mistakes);
                add(entries, split ? unfolded(name, value) : new Node.Entry(name, value), entry.copied(), mistakes);
            }
        }
        return new Node.Mapping(List.copyOf(entries.values()), mapping.at());
    }

    private static Node.Entry unfolded(Name name, Node value) {
        String text = name.text();
        int dot = text.lastIndexOf('.');
        if (dot <= 0 || dot == text.length() - 1 || !Character.isLetterOrDigit(text.charAt(dot + 1))) {
            return new Node.Entry(name, value);
        }
        Name last = Name.of(text.substring(dot + 1), name.at().shifted(dot + 1));
        Node inner = new Node.Mapping(List.of(new Node.Entry(last, value)), name.at());
        return unfolded(Name.of(text.substring(0, dot), name.at()), inner);
    }

    /** What was {@code copied} fills gaps, and never counts as given twice. */
    private static void add(Map<String, Node.Entry> entries, Node.Entry entry, boolean copied, Mistakes mistakes) {
        String key = entry.name().key();
        Node.Entry earlier = entries.get(key);
        if (earlier == null || earlier.value().isBlank()) {
            entries.put(key, entry);
        } else if (earlier.value() instanceof Node.Mapping a && entry.value() instanceof Node.Mapping b) {
            Map<String, Node.Entry> both = new LinkedHashMap<>();
            Stream.concat(a.entries().stream(), b.entries().stream())
                    .forEach(inner -> add(both, inner, copied, mistakes));
            entries.put(key, new Node.Entry(earlier.name(), new Node.Mapping(List.copyOf(both.values()), a.at())));
        } else if (!copied && !entry.value().isBlank()) {
            twice(earlier.name(), entry.name(), mistakes);
        }
    }

    private static void twice(Name first, Name second, Mistakes mistakes) {
        String spelling = first.text().equals(second.text())
                ? ""
                : " as " + Words.quoted(first.text()) + " (letter case and separators make no difference)";
        mistakes.add(
                second.at(),
                Words.quoted(second.text()) + " is given twice: it is already on line "
                        + first.at().line() + spelling + ". Keep one.");
    }
}
