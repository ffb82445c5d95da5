package fulcrum.scenario;

import static java.util.stream.Collectors.joining;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Writes a change into a file's own text, and leaves its comments and layout as they were. A value that comes from an
 * included file is overridden here; the included file is not touched.
 */
public final class Rewrite {
    private static final String INDENT = "  ";

    private final StringBuilder text;
    private final String newline;
    private final List<Slot.Segment> path;
    private final Node wanted;

    /** As far as the text goes along the path: the value reached, the key that it is under, and the segments used. */
    private record Place(Span key, Span value, int depth) {}

    private Rewrite(String text, Change change, Node wanted) {
        this.text = new StringBuilder(text);
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
        this.path = change.segments();
        this.wanted = wanted;
    }

    /** The result is read back, and refused unless it means just what the change does. */
    public static Source of(Source source, Change change) {
        Node wanted = change.applyTo(tree(source), 0);
        Source rewritten = source.edited(new Rewrite(source.text(), change, wanted).write());
        if (!says(rewritten, wanted)) {
            throw new Refusal(Words.quoted(change.toString())
                    + " cannot be written into the file as it is laid out. Type it into the YAML instead.");
        }
        return rewritten;
    }

    private static boolean says(Source source, Node wanted) {
        try {
            return gist(tree(source)).equals(gist(wanted));
        } catch (InvalidScenario broken) {
            return false;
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

    private String write() {
        Span root = Span.of(text.toString());
        Place place = follow(new Place(root, root, 0));
        List<Span> entangled =
                root.aliases().filter(alias -> isEntangled(alias, place)).toList();
        if (!entangled.isEmpty()) {
            entangled.stream()
                    .sorted(Comparator.comparingInt(Span::start).reversed())
                    .forEach(alias -> replace(alias, alias.spelledOut()));
            return write();
        }
        if (place.depth() < path.size() && place.value().shape() == Span.Shape.MAP) {
            add(place.value(), place.depth());
        } else {
            overwrite(place, missingFrom(place.depth()));
        }
        return text.toString();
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
                case LIST -> follow(new Place(from.key(), here.parts().get(position - 1), from.depth() + 1));
                case MAP -> follow(new Place(from.key(), here, from.depth() + 1));
                case TEXT, ALIAS -> from;
            };
        }
        List<Place> places = new ArrayList<>(List.of(from));
        for (Span.Pair pair : here.pairs()) {
            String key = Words.key(pair.key().text());
            for (int depth = from.depth() + 1; depth <= path.size(); depth++) {
                if (key.equals(dotted(from.depth(), depth))) {
                    places.add(follow(new Place(pair.key(), pair.value(), depth)));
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
            addLines(heading(map), column(map.parts().get(0)), "\n" + entry.section());
        } else {
            addLines(map, column(map.parts().get(0)), entry.yaml());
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
        if (old.shape() == Span.Shape.LIST && !old.flow()) {
            relist(place, value.asList());
        } else if (old.end() > old.start()) {
            replace(old, value.yaml());
        } else if (value instanceof Node.Mapping section && startsLine(place.key()) && endsLine(old)) {
            addLines(old, column(place.key()) + INDENT, section.entries().get(0).yaml());
        } else {
            replace(old, " " + value.yaml());
        }
    }

    /** Item by item, so that the comments beside those that stay are kept. */
    private void relist(Place place, List<Node> items) {
        List<Span> old = place.value().parts();
        if (items.isEmpty()) {
            text.replace(place.key().end(), place.value().end(), ": []");
            return;
        }
        String dash = text.substring(lineStart(old.get(0)), old.get(0).start());
        for (int index = Math.max(old.size(), items.size()) - 1; index >= 0; index--) {
            if (index >= old.size()) {
                addLines(place.value(), dash, items.get(index).yaml());
            } else if (index >= items.size()) {
                text.delete(lineStart(old.get(index)) - newline.length(), lineEnd(old.get(index)));
            } else {
                replace(old.get(index), items.get(index).yaml());
            }
        }
    }

    private void replace(Span span, String typed) {
        text.replace(span.start(), span.end(), typed);
    }

    private void addLines(Span below, String indent, String lines) {
        text.insert(
                lineEnd(below),
                lines.lines()
                        .map(line -> newline + (line.isEmpty() ? "" : indent + line))
                        .collect(joining()));
    }

    private String column(Span span) {
        return " ".repeat(span.start() - lineStart(span));
    }

    private boolean startsLine(Span span) {
        return text.substring(lineStart(span), span.start()).isBlank();
    }

    private boolean endsLine(Span span) {
        String rest = text.substring(span.end(), lineEnd(span)).strip();
        return rest.isEmpty() || rest.startsWith("#");
    }

    private int lineStart(Span span) {
        return text.lastIndexOf("\n", span.start() - 1) + 1;
    }

    private int lineEnd(Span span) {
        int end = text.indexOf("\n", span.end());
        if (end < 0) {
            return text.length();
        }
        return text.charAt(end - 1) == '\r' ? end - 1 : end;
    }
}
