package fulcrum.spreadsheet;

import fulcrum.scenario.Change;
import fulcrum.scenario.Document;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Location;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the field that a column's heading means, as {@code --set} would after a character's name. */
final class ColumnFields {
    private final Form form;

    /** The names of a map such as {@code attributes} are the designer's, so this has all that the file uses. */
    private final Node.Mapping example;

    private final Set<String> lastKeys;

    /** @param others the entries that the scenario itself has */
    ColumnFields(Form form, List<Node> others) {
        this.form = form;
        Node.Mapping merged = new Node.Mapping(List.of(), Location.of("a row"));
        for (Node other : others) {
            merged = other instanceof Node.Mapping mapping ? Draft.merge(merged, mapping) : merged;
        }
        example = merged;
        lastKeys = document(example).slots().stream()
                .map(slot ->
                        slot.segments().get(slot.segments().size() - 1).name().key())
                .collect(Collectors.toSet());
    }

    /** A quick guess, for finding the header. */
    boolean seemsKnown(String path) {
        String key = Words.key(path);
        return lastKeys.contains(key.substring(key.lastIndexOf('.') + 1))
                || mapHolding(path).isPresent();
    }

    /** @param paths those of all the columns, since {@code wounds.physical} needs {@code attributes.physical} */
    Slot find(String path, List<String> paths) {
        Node.Mapping named = example;
        for (String other : paths) {
            Optional<Field<?>> map = mapHolding(other);
            if (map.isPresent()) {
                int depth = map.get().name().split("\\.", -1).length + 1;
                List<String> keys =
                        Stream.of(other.split("\\.", -1)).limit(depth).toList();
                named = new Change(keys.stream().map(Slot.Segment::of).toList(), new Node.Text("", named.at()))
                        .applyTo(named);
            }
        }
        return document(named).resolve(path);
    }

    /** What else the designer might do with a column that is no field. */
    String advice(String heading) {
        String asName = form.fields().stream()
                .filter(field -> field.kind() instanceof MapOf)
                .findFirst()
                .map(map -> " If it is one of the " + map.name() + ", head it "
                        + Words.quoted(map.name() + "." + heading) + ".")
                .orElse("");
        return asName + " To carry the column along, list it under `labels`, as in "
                + Words.quoted("{file: ..., labels: [" + new Node.Text(heading, example.at()).yaml() + "]}")
                + "; to say which field it holds, use `columns`.";
    }

    List<String> names() {
        return lastKeys.stream().sorted().toList();
    }

    private Optional<Field<?>> mapHolding(String path) {
        return form.fields().stream()
                .filter(field ->
                        field.kind() instanceof MapOf && Words.key(path).startsWith(field.key() + "."))
                .findFirst();
    }

    private Document document(Node.Mapping values) {
        // The scenario's own mistakes are told when it is read.
        return Document.read(form, values, new Mistakes());
    }
}
