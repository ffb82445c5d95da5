package fulcrum.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists every value of a scenario under its dotted path, whether the file gives it or not. */
final class Slots {
    private final Node root;
    private final List<Slot> slots = new ArrayList<>();

    /** The slots of sections that the file leaves out, such as the opponent of a check that has a target. */
    private final Set<Slot> absent = Collections.newSetFromMap(new IdentityHashMap<>());

    Slots(Form form, Node root) {
        this.root = root;
        addForm(form, root, List.of(), root.at());
    }

    List<Slot> all() {
        return Collections.unmodifiableList(slots);
    }

    boolean isAbsent(Slot slot) {
        return absent.contains(slot);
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
                .flatMap(setting -> Optional.ofNullable(find(root, Paths.SETTINGS + "." + setting.key()))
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
