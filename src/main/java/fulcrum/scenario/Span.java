package fulcrum.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * The stretch of a file's text that one value takes up. Unlike a {@link Node}, it is just as it was typed: dotted keys
 * are not spelt out, nor aliases copied.
 *
 * @param flow whether it is a list or a map in brackets
 * @param parts a list's items, a map's keys and values in turn, or what an alias stands for
 */
record Span(Shape shape, boolean flow, int start, int end, String text, List<Span> parts) {
    enum Shape {
        TEXT,
        LIST,
        MAP,
        ALIAS
    }

    record Pair(Span key, Span value) {}

    /** The whole scenario in this text, which must already have been read without a mistake. */
    static Span of(String text) {
        return new Scanner(text).document();
    }

    /** The text's comments, in order. Only what lies between its words and numbers can be one. */
    static List<String> comments(String text) {
        StringBuilder gaps = new StringBuilder();
        int from = 0;
        for (Span leaf : of(text).leaves().toList()) {
            gaps.append(text, from, Math.max(from, leaf.start));
            from = Math.max(from, leaf.end);
        }
        return (gaps + text.substring(from))
                .lines()
                .filter(line -> line.contains("#"))
                .map(line -> line.substring(line.indexOf('#')))
                .toList();
    }

    private Stream<Span> leaves() {
        return shape == Shape.TEXT || shape == Shape.ALIAS
                ? Stream.of(this)
                : parts.stream().flatMap(Span::leaves);
    }

    List<Pair> pairs() {
        return IntStream.range(0, shape == Shape.MAP ? parts.size() / 2 : 0)
                .mapToObj(index -> new Pair(parts.get(2 * index), parts.get(2 * index + 1)))
                .toList();
    }

    Span last() {
        return parts.get(parts.size() - 1);
    }

    boolean holds(Span other) {
        return start <= other.start && other.end <= end;
    }

    /** In the order of the text. */
    Stream<Span> aliases() {
        return shape == Shape.ALIAS ? Stream.of(this) : parts.stream().flatMap(Span::aliases);
    }

    /** On one line, and with no alias in it. */
    String spelledOut() {
        return switch (shape) {
            case TEXT -> Node.Text.yaml(text);
            case ALIAS -> last().spelledOut();
            case LIST -> parts.stream().map(Span::spelledOut).collect(joining(", ", "[", "]"));
            case MAP ->
                pairs().stream()
                        .map(pair -> pair.key.spelledOut() + ": " + pair.value.spelledOut())
                        .collect(joining(", ", "{", "}"));
        };
    }

    private static final class Scanner {
        private final String text;
        private final Iterator<Event> events;
        private final Map<String, Span> anchors = new HashMap<>();
        private int codePoint;
        private int offset;

        Scanner(String text) {
            this.text = text;
            this.events = Yaml.events(text);
        }

        Span document() {
            while (true) {
                if (events.next() instanceof MappingStartEvent first) {
                    return span(first);
                }
            }
        }

        private Span span(NodeEvent event) {
            int start = offset(event.getStartMark());
            if (event instanceof AliasEvent alias) {
                Span meant = Objects.requireNonNull(anchors.get(alias.getAlias().getValue()));
                return new Span(Shape.ALIAS, false, start, offset(event.getEndMark()), "", List.of(meant));
            }
            Span span = event instanceof ScalarEvent scalar
                    ? scalar(scalar, start)
                    : collection((CollectionStartEvent) event, start);
            event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), span));
            return span;
        }

        /** Text in a block runs on over the blank lines below it, which are left out here. */
        private Span scalar(ScalarEvent scalar, int start) {
            String typed = text.substring(start, offset(scalar.getEndMark())).stripTrailing();
            return new Span(Shape.TEXT, false, start, start + typed.length(), scalar.getValue(), List.of());
        }

        private Span collection(CollectionStartEvent opening, int start) {
            List<Span> parts = new ArrayList<>();
            Event next = events.next();
            for (; !(next instanceof CollectionEndEvent); next = events.next()) {
                parts.add(span((NodeEvent) next));
            }
            int end = opening.isFlow() ? offset(next.getEndMark()) : parts.get(parts.size() - 1).end;
            Shape shape = opening instanceof MappingStartEvent ? Shape.MAP : Shape.LIST;
            return new Span(shape, opening.isFlow(), start, end, "", parts);
        }

        /** The parser counts code points, where a string counts an emoji as two. */
        private int offset(Optional<Mark> mark) {
            int wanted = mark.orElseThrow().getIndex();
            offset = text.offsetByCodePoints(offset, wanted - codePoint);
            codePoint = wanted;
            return offset;
        }
    }
}
