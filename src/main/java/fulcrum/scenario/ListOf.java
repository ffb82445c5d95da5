package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;

/** A list of values of one kind. One item may stand for a list of one. */
public record ListOf<T>(Kind<T> item, int fewest, int most) implements Kind<List<T>> {
    public ListOf(Kind<T> item) {
        this(item, 0, Limits.ENTRIES);
    }

    @Override
    public List<T> read(Node node, String label, Reader reader) {
        List<Node> items = node.asList();
        if (items.size() < fewest) {
            throw new Refusal(Words.quoted(label)
                    + (items.isEmpty() ? " has an empty list where it" : " lists too few: it") + " needs at least "
                    + fewest + "."
                    + (node instanceof Node.Text && !items.isEmpty() ? " Write a list as `[one, another]`." : ""));
        }
        if (items.size() > most) {
            throw new Refusal(Words.quoted(label) + " lists " + items.size() + "; the limit is " + most + ".");
        }
        List<T> values = new ArrayList<>();
        for (Node each : items) {
            reader.read(item, each, label).ifPresent(values::add);
        }
        return List.copyOf(values);
    }

    @Override
    public String describe() {
        return "a list, each " + item.describe();
    }
}
