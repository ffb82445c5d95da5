package fulcrum.scenario;

import static java.util.stream.Collectors.joining;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Writes a change into a file's own text, and leaves its comments and layout as they were. A value that comes from an
 * included file is overridden here; the included file is not touched.
 */
public final class Rewrite {
    private static final String INDENT = "  ";

    private final TextBuffer text;
    private final List<Slot.Segment> path;
    private final Node wanted;

    /**
     * As far as the text goes along the path.
     *
     * @param key that the value is under
     * @param depth how many of the path's segments lead to the value
     * @param outer the place of the list or the map that the value is in
     */
    private record Place(
            Span key, Span value, int depth, @Nullable Place outer) {}

    private Rewrite(String text, List<Slot.Segment> path, Node wanted) {
        this.text = new TextBuffer(text);
        this.path = path;
        this.wanted = wanted;
    }

    /** The result is read back, and refused unless it means just what the change does and has all its comments. */
    public static Source of(Source source, Change change) {
        Node wanted = change.applyTo(tree(source), 0);
        return checked(source, new Rewrite(source.text(), change.segments(), wanted)::write)
                .filter(rewritten -> gist(tree(rewritten)).equals(gist(wanted)))
                .orElseThrow(() -> new Refusal(Words.quoted(change.toString())
                        + " cannot be written into the file as it is laid out. Type it into the YAML instead."));
    }

    /** Without the key at this path. Empty if it cannot be taken out alone, or an included file gives it too. */
    public static Optional<Source> without(Source source, List<Slot.Segment> path) {
        Node root = tree(source);
        Node wanted = new Change(path, new Node.Text("", root.at())).applyTo(root, 0);
        return checked(source, new Rewrite(source.text(), path, wanted)::erase)
                .filter(rewritten -> gist(pruned(tree(rewritten))).equals(gist(pruned(wanted))));
    }

    /** Empty if the edit breaks the YAML or loses a comment. */
    private static Optional<Source> checked(Source source, Supplier<String> edit) {
        try {
            Source rewritten = source.edited(edit.get());
            tree(rewritten);
            return Optional.of(rewritten)
                    .filter(sound -> Span.comments(sound.text()).equals(Span.comments(source.text())));
        } catch (InvalidScenario | YamlEngineException broken) {
            return Optional.empty();
        }
    }

    private static Node tree(Source source) {
        Mistakes mistakes = new Mistakes();
        Node root = Draft.of(source, mistakes).root();
        mistakes.refuseIfAny();
        return root;
    }

    /** The same for all ways of writing the same values. */
    private static String gist(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().stream()
                    .map(entry -> entry.name().key() + ": " + gist(entry.value()))
                    .sorted()
                    .collect(joining(", ", "{", "}"));
        }
        if (node instanceof Node.Items list) {
            String items = list.items().stream().map(Rewrite::gist).collect(joining(", "));
            return list.items().size() == 1 ? items : "[" + items + "]";
        }
        return node.yaml();
    }

    /** Without the keys that have nothing under them. */
    private static Node pruned(Node node) {
        if (node instanceof Node.Items list) {
            return new Node.Items(list.items().stream().map(Rewrite::pruned).toList(), node.at());
        }
        if (!(node instanceof Node.Mapping mapping)) {
            return node;
        }
        List<Node.Entry> entries = mapping.entries().stream()
                .map(entry -> new Node.Entry(entry.name(), pruned(entry.value())))
                .filter(entry -> !entry.value().isBlank())
                .toList();
        return entries.isEmpty() ? new Node.Text("", node.at()) : new Node.Mapping(entries, node.at());
    }

    private String write() {
        Place place = locate();
        if (place.depth() < path.size() && place.value().shape() == Span.Shape.MAP) {
            add(place.value(), place.depth());
        } else {
            // A sheet's name stays, beside the change to one of its rows.
            boolean isSheet = Source.isSheet(place.value().text());
            overwrite(place, isSheet ? wantedAt(place.depth()) : missingFrom(place.depth()));
        }
        return text.toString();
    }

    private String erase() {
        Place place = locate();
        Place map = place.outer();
        if (place.depth() == path.size()
                && map != null
                && path.get(path.size() - 1).position() == 0) {
            text.remove(map.key(), map.value(), map.value().parts().indexOf(place.key()) / 2);
        }
        return text.toString();
    }

    private Place locate() {
        Span root = Span.of(text.toString());
        Place place = follow(new Place(root, root, 0, null));
        List<Span> entangled =
                root.aliases().filter(alias -> isEntangled(alias, place)).toList();
        entangled.stream()
                .sorted(Comparator.comparingInt(Span::start).reversed())
                .forEach(alias -> text.replace(alias, alias.spelledOut()));
        return entangled.isEmpty() ? place : locate();
    }

    /** A change is to one value. So an alias that leads to it, or would carry it elsewhere, must be spelt out. */
    private boolean isEntangled(Span alias, Place place) {
        Span changed = place.value();
        return alias.holds(changed)
                || alias.last().holds(changed)
                || (place.depth() == path.size() && changed.holds(alias.last()));
    }

    private Place follow(Place from) {
        if (from.depth() == path.size()) {
            return from;
        }
        Span here = from.value();
        int position = path.get(from.depth()).position();
        if (position > 0) {
            return switch (here.shape()) {
                case LIST -> follow(new Place(from.key(), here.parts().get(position - 1), from.depth() + 1, from));
                case MAP -> follow(new Place(from.key(), here, from.depth() + 1, from));
                case TEXT, ALIAS -> from;
            };
        }
        List<Place> places = new ArrayList<>(List.of(from));
        for (Span.Pair pair : here.pairs()) {
            String key = Words.key(pair.key().text());
            for (int depth = from.depth() + 1; depth <= path.size(); depth++) {
                if (key.equals(dotted(from.depth(), depth))) {
                    places.add(follow(new Place(pair.key(), pair.value(), depth, from)));
                }
            }
        }
        return places.stream().max(Comparator.comparingInt(Place::depth)).orElseThrow();
    }

    private String dotted(int from, int to) {
        return path.subList(from, to).stream()
                .map(segment -> segment.name().key())
                .collect(joining("."));
    }

    /** What must be written where the text stops. A list replaces an included one, so it is needed whole. */
    private Node missingFrom(int depth) {
        if (depth == path.size() || path.get(depth).position() > 0) {
            return wantedAt(depth);
        }
        return new Node.Mapping(List.of(new Node.Entry(path.get(depth).name(), missingFrom(depth + 1))), wanted.at());
    }

    private Node wantedAt(int depth) {
        Node node = wanted;
        for (Slot.Segment segment : path.subList(0, depth)) {
            node = segment.position() > 0
                    ? node.asList().get(segment.position() - 1)
                    : ((Node.Mapping) node).find(segment.name().key()).orElseThrow();
        }
        return node;
    }

    private void add(Span map, int depth) {
        // A key of the map's own hides all that `<<` would have copied under it.
        boolean copies = map.pairs().stream().anyMatch(pair -> pair.key().text().equals("<<"));
        Node.Entry entry =
                new Node.Entry(path.get(depth).name(), copies ? wantedAt(depth + 1) : missingFrom(depth + 1));
        if (map.parts().isEmpty()) {
            text.insert(map.end() - 1, entry.yaml());
        } else if (map.flow()) {
            text.insert(map.last().end(), ", " + entry.yaml());
        } else if (depth == 0 && !(entry.value() instanceof Node.Text)) {
            text.addLines(heading(map), text.column(map.parts().get(0)), "\n" + entry.section());
        } else {
            text.addLines(map, text.column(map.parts().get(0)), entry.yaml());
        }
    }

    /** A new section goes below the game and the title, where rules are usually written. */
    private static Span heading(Span file) {
        return file.pairs().stream()
                .map(Span.Pair::value)
                .takeWhile(value -> value.shape() == Span.Shape.TEXT && value.end() > value.start())
                .reduce((earlier, later) -> later)
                .orElse(file);
    }

    private void overwrite(Place place, Node value) {
        Span old = place.value();
        if (old.shape() == Span.Shape.LIST && !(old.flow() && text.isOneLine(old))) {
            relist(place, value.asList().stream().map(Node::yaml).toList());
        } else if (old.end() > old.start()) {
            text.replace(old, value.yaml());
        } else if (value instanceof Node.Mapping section && text.startsLine(place.key()) && text.endsLine(old.end())) {
            text.addLines(
                    old,
                    text.column(place.key()) + INDENT,
                    section.entries().get(0).yaml());
        } else {
            text.replace(old, " " + value.yaml());
        }
    }

    /** Each step drops an old item or places a new one, which bounds them even in a layout that defeats an edit. */
    private void relist(Place first, List<String> items) {
        int steps = first.value().parts().size() + items.size();
        Place place = first;
        while (steps-- > 0 && new ListEdit(text, place.key(), place.value()).stepTowards(items)) {
            place = locate();
        }
    }
}
