package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Reads nodes as their kinds. It carries on past a mistake, and does not read again a node that it knows. */
public final class Reader {
    private final Mistakes mistakes;
    private final IdentityHashMap<Node, Located<?>> known;
    private final boolean learning;

    Reader(Mistakes mistakes, IdentityHashMap<Node, Located<?>> known, boolean learning) {
        this.mistakes = mistakes;
        this.known = known;
        this.learning = learning;
    }

    /** Reads one node, such as part of a saved analysis, and refuses it if anything is wrong. */
    public static <T> T strictly(Kind<T> kind, Node node, String label) {
        Mistakes mistakes = new Mistakes();
        Optional<T> value = new Reader(mistakes, new IdentityHashMap<>(1), false).read(kind, node, label);
        mistakes.refuseIfAny();
        return value.orElseThrow();
    }

    static List<Node.Entry> entries(Node node, String label) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries();
        }
        if (node.asList().isEmpty()) {
            return List.of();
        }
        String hint = node instanceof Node.Items
                ? " Leave out the dashes or square brackets."
                : node.shown().contains(":") ? " Put a space after the colon." : "";
        throw new Refusal(
                Words.quoted(label) + " needs `name: value` pairs, not " + Words.quoted(node.shown()) + "." + hint);
    }

    Mistakes mistakes() {
        return mistakes;
    }

    <T> Optional<T> read(Kind<T> kind, Node node, String label) {
        return locate(kind, node, label).map(Located::value);
    }

    <T> Optional<Located<T>> locate(Kind<T> kind, Node node, String label) {
        Optional<Located<T>> seen = Optional.ofNullable(known.get(node)).flatMap(located -> located.as(kind));
        if (seen.isPresent()) {
            return seen;
        }
        try {
            Located<T> located = new Located<>(kind, node, kind.read(node, label, this));
            if (learning) {
                known.put(node, located);
            }
            return Optional.of(located);
        } catch (Refusal refusal) {
            mistakes.add(node.at(), refusal);
            return Optional.empty();
        }
    }
}
