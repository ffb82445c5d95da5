package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every dotted path of a scenario, and the one that a shortened path means. */
final class Paths {
    static final String SETTINGS = "rules";

    private final Node root;
    private final List<Slot> slots = new ArrayList<>();

    /** The slots of sections that the file leaves out, such as the opponent of a check that has a target. */
    private final Set<Slot> absent = Collections.newSetFromMap(new IdentityHashMap<>());

    Paths(Form form, Node root) {
        this.root = root;
        addForm(form, root, List.of(), root.at());
    }

    List<Slot> slots() {
        return Collections.unmodifiableList(slots);
    }

    Slot resolve(String typed) {
        List<String> keys = keysOf(typed);
        List<Slot> fits = slots.stream().filter(slot -> fits(keys, slot)).toList();
        fits = prefer(fits, slot -> slot.segments().size() == keys.size());
        fits = prefer(fits, slot -> slot.isSetting() && slot.segments().size() == keys.size() + 1);
        // A bare Attribute means the value itself, not what is counted against it.
        fits = prefer(
                fits,
                slot -> !(slot.field().kind() instanceof MapOf)
                        || slot.field().follows().isEmpty());
        fits = prefer(fits, slot -> slot.isSetting() || !absent.contains(slot));
        if (fits.size() == 1) {
            return fits.get(0);
        }
        if (fits.isEmpty()) {
            throw new Refusal(unknown(typed, keys));
        }
        throw new Refusal("the path " + Words.quoted(typed) + " is ambiguous. It could be "
                + Words.listed(fits.stream().map(Slot::path).toList()) + ".");
    }

    /** Splits a path at its dots, except for those within a name. */
    private List<String> keysOf(String typed) {
        List<String> dottedNames = slots.stream()
                .flatMap(slot -> slot.segments().stream())
                .map(segment -> segment.name().key())
                .filter(key -> key.contains("."))
                .distinct()
                .toList();
        String path = Words.key(typed);
        for (String name : dottedNames) {
            path = path.replace(name, name.replace('.', '\0'));
        }
        return Arrays.stream(path.split("\\.", -1))
                .map(key -> Words.key(key.replace('\0', '.')))
                .toList();
    }

    private static List<Slot> prefer(List<Slot> fits, Predicate<Slot> better) {
        return fits.stream().anyMatch(better) ? fits.stream().filter(better).toList() : fits;
    }

    private static boolean fits(List<String> keys, Slot slot) {
        List<Slot.Segment> segments = slot.segments();
        return segments.get(segments.size() - 1).answersTo(keys.get(keys.size() - 1))
                && occurInOrder(keys.subList(0, keys.size() - 1), segments.subList(0, segments.size() - 1));
    }

    private static boolean occurInOrder(List<String> keys, List<Slot.Segment> segments) {
        int matched = 0;
        for (Slot.Segment segment : segments) {
            matched += matched < keys.size() && segment.answersTo(keys.get(matched)) ? 1 : 0;
        }
        return matched == keys.size();
    }

    private String unknown(String typed, List<String> keys) {
        List<String> inside = slots.stream()
                .filter(slot -> occurInOrder(keys, slot.segments()))
                .map(Slot::path)
                .toList();
        if (!inside.isEmpty()) {
            return "the path " + Words.quoted(typed) + " holds several values. Name one: " + Words.listed(inside) + ".";
        }
        Set<String> spellings = new LinkedHashSet<>();
        for (Slot slot : slots) {
            List<String> names = slot.segments().stream()
                    .map(segment -> segment.name().text())
                    .toList();
            String last = names.get(names.size() - 1);
            for (int from = names.size() - 1; from >= 0; from--) {
                spellings.add(String.join(".", names.subList(from, names.size())));
                spellings.add(from == names.size() - 1 ? last : names.get(from) + "." + last);
            }
        }
        return "there is no path " + Words.quoted(typed) + "."
                + Words.nearest(typed, spellings)
                        .map(near -> " Did you mean " + Words.quoted(near) + "?")
                        .orElse("");
    }

    private void addForm(Form form, @Nullable Node node, List<Slot.Segment> path, Location around) {
        for (Field<?> field : form.fields()) {
            List<Slot.Segment> inner = new ArrayList<>(path);
            Arrays.stream(field.name().split("\\.", -1)).map(Slot.Segment::of).forEach(inner::add);
            Node value = find(node, field.key());
            if (field.kind() instanceof MapOf<?> map) {
                Node names =
                        field.follows().map(other -> find(node, other.key())).orElse(value);
                for (Node.Entry entry : names == null ? List.<Node.Entry>of() : Reader.entries(names, field.name())) {
                    Slot.Segment name = new Slot.Segment(entry.name(), 0);
                    add(
                            field,
                            map.value(),
                            find(value, entry.name().key()),
                            then(inner, name),
                            entry.name().at());
                }
            } else {
                add(field, field.kind(), value, inner, around);
            }
        }
    }

    private void add(Field<?> field, Kind<?> kind, @Nullable Node node, List<Slot.Segment> path, Location around) {
        Location at = node == null ? around : node.at();
        if (kind instanceof Form form) {
            int first = slots.size();
            addForm(form, node, path, at);
            if (node == null && field.kind() instanceof Form) {
                absent.addAll(slots.subList(first, slots.size()));
            }
        } else if (kind instanceof ListOf<?> list && list.item() instanceof Form form) {
            int position = 0;
            for (Node item : node == null ? List.<Node>of() : node.asList()) {
                Node name = find(item, "name");
                position++;
                Name label = Name.of(name == null ? Integer.toString(position) : name.shown(), item.at());
                addForm(form, item, then(path, new Slot.Segment(label, position)), item.at());
            }
        } else if (!(kind instanceof Kind.AsTyped)) {
            Optional<Node> value = Optional.ofNullable(node).or(() -> fallback(field, at));
            slots.add(new Slot(List.copyOf(path), field, kind, value, node != null, at));
        }
    }

    private Optional<Node> fallback(Field<?> field, Location at) {
        if (field.kind() instanceof MapOf) {
            return Optional.of(new Node.Text("0", at));
        }
        return field.follows()
                .flatMap(setting -> Optional.ofNullable(find(root, SETTINGS + "." + setting.key()))
                        .or(setting::defaultNode))
                .or(field::defaultNode);
    }

    private static @Nullable Node find(@Nullable Node node, String dotted) {
        if (!(node instanceof Node.Mapping mapping)) {
            return null;
        }
        int dot = dotted.indexOf('.');
        return mapping.find(dotted)
                .orElseGet(() ->
                        dot < 0 ? null : find(find(node, dotted.substring(0, dot)), dotted.substring(dot + 1)));
    }

    private static List<Slot.Segment> then(List<Slot.Segment> path, Slot.Segment next) {
        return Stream.concat(path.stream(), Stream.of(next)).toList();
    }
}
