package fulcrum.scenario;

import java.util.ArrayList;
import java.util.List;

/** An override: a new value for one path. */
public record Change(List<Slot.Segment> segments, Node value) {
    /** Takes the value as it would be typed after {@code --set}. */
    public static Change of(Slot slot, String typed) {
        Location at = Location.of(slot.path() + "=" + typed);
        boolean bareList = slot.kind() instanceof ListOf && !typed.strip().startsWith("[");
        Node value = bareList ? Node.parse("[" + typed + "]", at) : Node.parse(typed, at);
        if (value.isBlank()) {
            throw new InvalidScenario(at, "a value must follow the `=`.");
        }
        return new Change(slot.segments(), value);
    }

    /** Adds or replaces whatever is under these keys, from the top of the file: a new strategy, say. */
    public static Change put(List<String> keys, String yaml) {
        Mistakes mistakes = new Mistakes();
        Node value = Keys.nested(Node.parse(yaml, Location.of(String.join(".", keys))), mistakes);
        mistakes.refuseIfAny();
        return new Change(keys.stream().map(Slot.Segment::of).toList(), value);
    }

    public Node.Mapping applyTo(Node.Mapping root) {
        return (Node.Mapping) applyTo(root, 0);
    }

    Node applyTo(Node node, int depth) {
        if (depth == segments.size()) {
            return value;
        }
        Slot.Segment segment = segments.get(depth);
        if (segment.position() > 0) {
            List<Node> items = new ArrayList<>(node.asList());
            items.set(segment.position() - 1, applyTo(items.get(segment.position() - 1), depth + 1));
            return new Node.Items(items, node.at());
        }
        Node.Mapping mapping = node instanceof Node.Mapping given ? given : Draft.asMapping(node);
        Node inner = mapping.find(segment.name().key()).orElse(new Node.Text("", value.at()));
        return mapping.with(segment.name(), applyTo(inner, depth + 1));
    }

    /** As it would be typed after {@code --set}. */
    @Override
    public String toString() {
        return path() + "=" + value.shown();
    }

    public String path() {
        return Slot.path(segments);
    }
}
