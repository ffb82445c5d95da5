package fulcrum.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds nodes from the parser's events, so that depth and size are bounded before anything recurses on them. */
final class Yaml {
    private static final Set<String> NULL = Set.of("null", "Null", "NULL");

    /** What the word {@code null} is after a colon. As a key or an item of a list, it is always a name. */
    enum NullIs {
        NOTHING,
        A_NAME
    }

    private record Anchored(Node node, int size) {}

    private final String text;
    private final Location origin;
    private final NullIs nullIs;
    private final Mistakes mistakes;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int size;

    private Yaml(String text, Location origin, NullIs nullIs, Mistakes mistakes) {
        // Text pasted from a page has non-breaking spaces, which look like any other but which YAML reads as letters.
        this.text = Words.visible(text).replaceAll("\\p{Zs}", " ");
        this.origin = origin;
        this.nullIs = nullIs;
        this.mistakes = mistakes;
        this.events = events(this.text);
    }

    static Iterator<Event> events(String text) {
        // The parser splits a pair of surrogates that lies across the end of its buffer.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 2).build();
        return new Parse(settings).parseString(text).iterator();
    }

    static Node file(String name, String text, NullIs nullIs, Mistakes mistakes) {
        return new Yaml(text, new Location(name, 1, 1), nullIs, mistakes).document();
    }

    static Node value(String text, Location at) {
        Mistakes mistakes = new Mistakes();
        Node value = new Yaml(text, at, NullIs.A_NAME, mistakes).document();
        mistakes.refuseIfAny();
        return value;
    }

    private Node document() {
        try {
            Node document = new Node.Text("", origin);
            while (events.hasNext()) {
                if (events.next() instanceof NodeEvent first) {
                    Node next = node(first, 0);
                    if (!document.isBlank() && !next.isBlank()) {
                        mistakes.add(next.at(), "a file holds one scenario. Remove the `---` above this line.");
                    }
                    document = document.isBlank() ? next : document;
                }
            }
            return document;
        } catch (MarkedYamlEngineException broken) {
            throw new InvalidScenario(at(broken.getProblemMark()), YamlAdvice.on(broken, text));
        } catch (ReaderException unprintable) {
            int line = (int) text.codePoints()
                    .limit(unprintable.getPosition())
                    .filter(c -> c == '\n')
                    .count();
            throw new InvalidScenario(at(line, 0), "this line holds a control character. Save the file as plain text.");
        } catch (YamlEngineException | NumberFormatException broken) {
            throw new InvalidScenario(origin, "this cannot be read as YAML: " + broken.getMessage());
        }
    }

    private Node node(Event event, int depth) {
        Location at = at(event.getStartMark());
        if (depth > Limits.NESTING) {
            throw new InvalidScenario(at, "this is nested more than " + Limits.NESTING + " deep, which is the limit.");
        }
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw new InvalidScenario(at, "YAML reads `*` as a copy of something above. Put this text in quotes.");
            }
            grow(anchored.size(), at);
            return anchored.node();
        }
        int before = size;
        grow(1, at);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, at)
                : collection((CollectionStartEvent) event, at, depth);
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, size - before)));
        return node;
    }

    private void grow(int values, Location at) {
        size += values;
        if (size > Limits.VALUES) {
            throw new InvalidScenario(at, "the file holds more than " + Limits.VALUES + " values, which is the limit.");
        }
    }

    private Node scalar(ScalarEvent scalar, Location at) {
        String value = scalar.getValue().strip();
        refuseTag(scalar.getTag(), at);
        if (value.isEmpty() && (scalar.isFolded() || scalar.isLiteral())) {
            mistakes.add(at, "YAML reads a leading `>` or `|` as the start of a block. Put this text in quotes.");
        }
        boolean quoted = scalar.isSQuoted() || scalar.isDQuoted();
        return new Node.Text(scalar.isPlain() && value.equals("~") ? "" : value, at.shifted(quoted ? 1 : 0));
    }

    private void refuseTag(Optional<String> tag, Location at) {
        if (tag.isPresent()) {
            mistakes.add(at, "YAML reads a leading `!` as a tag. Write `not`, or put this text in quotes.");
        }
    }

    private Node collection(CollectionStartEvent start, Location at, int depth) {
        refuseTag(start.getTag(), at);
        List<Node> parts = new ArrayList<>();
        for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
            Node part = node(next, depth + 1);
            boolean afterColon = start instanceof MappingStartEvent && parts.size() % 2 == 1;
            parts.add(afterColon && isNothing(next) ? new Node.Text("", part.at()) : part);
        }
        if (start instanceof MappingStartEvent) {
            return mapping(start.isFlow() ? Commas.mendMap(parts) : parts, at);
        }
        return new Node.Items(start.isFlow() ? Commas.mendList(parts) : parts, at);
    }

    private boolean isNothing(Event value) {
        return nullIs == NullIs.NOTHING
                && value instanceof ScalarEvent scalar
                && scalar.isPlain()
                && NULL.contains(scalar.getValue());
    }

    private Node mapping(List<Node> parts, Location at) {
        List<Node.Entry> entries = new ArrayList<>();
        List<Node> merged = new ArrayList<>();
        for (int i = 0; i < parts.size(); i += 2) {
            if (!(parts.get(i) instanceof Node.Text key) || key.isBlank()) {
                mistakes.add(parts.get(i).at(), "a name must come before the colon.");
            } else if (key.text().equals("<<")) {
                merged.addAll(parts.get(i + 1).asList());
            } else {
                entries.add(new Node.Entry(Name.of(key.text(), key.at()), parts.get(i + 1)));
            }
        }
        Set<String> keys = entries.stream().map(entry -> entry.name().key()).collect(Collectors.toSet());
        for (Node other : merged) {
            if (other instanceof Node.Mapping copied) {
                copied.entries().stream()
                        .filter(entry -> keys.add(entry.name().key()))
                        .forEach(entry -> entries.add(new Node.Entry(entry.name(), entry.value(), true)));
            } else {
                mistakes.add(other.at(), "`<<` copies a map, as in `<<: *hero`.");
            }
        }
        return new Node.Mapping(entries, at);
    }

    private Location at(Optional<Mark> mark) {
        return mark.map(place -> at(place.getLine(), place.getColumn())).orElse(origin);
    }

    private Location at(int line, int column) {
        return origin.line() == 0
                ? origin
                : new Location(origin.file(), origin.line() + line, origin.column() + column);
    }
}
