package fulcrum.scenario;

import fulcrum.input.Refusal;
import fulcrum.scenario.Yaml.NullIs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file and all that it includes as one tree, not yet checked against any game.
 *
 * @param sources the file itself, then those that it includes
 */
public record Draft(Node.Mapping root, List<Source> sources) {
    /** Sections that are kept as they were typed, for the analyses to read. Their keys are paths and metrics. */
    public static final List<String> ANALYSES = List.of("sweep", "targets", "tune", "compare", "sensitivity");

    static final String CONFLICTS = "conflicts";

    public static Draft of(Source source, Mistakes mistakes) {
        List<Source> sources = new ArrayList<>();
        Node.Mapping root = load(source, List.of(), sources, NullIs.NOTHING, mistakes);
        // Only now is it known whether `weapon: Null` names a weapon. The mistakes would all be found again.
        return new Draft(
                hasKeyNull(root) ? load(source, List.of(), new ArrayList<>(), NullIs.A_NAME, new Mistakes()) : root,
                sources);
    }

    /** As one YAML file, with what it includes written in. It still names its sheets. */
    public String yaml() {
        return root.entries().stream()
                .filter(entry ->
                        !entry.name().key().equals("include") && !entry.value().isBlank())
                .map(entry -> entry.section() + "\n")
                .collect(Collectors.joining());
    }

    /** The file that something was typed in, from whose folder any path in it starts. */
    public Source sourceOf(Location typed) {
        return sources.stream()
                .filter(source -> source.name().equals(typed.file()))
                .findFirst()
                .orElse(sources.get(0));
    }

    /** What is left of a value when entries are put under its key: nothing, unless it names a sheet. */
    static Node.Mapping asMapping(Node value) {
        boolean isSheet = value instanceof Node.Text text && Source.isSheet(text.text());
        return new Node.Mapping(
                isSheet ? List.of(new Node.Entry(Name.of("file", value.at()), value)) : List.of(), value.at());
    }

    private static boolean hasKeyNull(Node node) {
        if (node instanceof Node.Items list) {
            return list.items().stream().anyMatch(Draft::hasKeyNull);
        }
        return node instanceof Node.Mapping mapping
                && mapping.entries().stream()
                        .anyMatch(entry -> entry.name().key().equals("null") || hasKeyNull(entry.value()));
    }

    /** The same, read after these sections, as if it included them. */
    public Draft over(Node.Mapping earlier) {
        Node.Mapping merged = merge(earlier, root);
        // The file's own sections keep their places.
        Node.Mapping ordered = root;
        for (Node.Entry entry : merged.entries()) {
            ordered = ordered.with(entry.name(), entry.value());
        }
        return new Draft(ordered, sources);
    }

    private static Node.Mapping load(
            Source source, List<String> includers, List<Source> read, NullIs nullIs, Mistakes mistakes) {
        read.add(source);
        Node typed = Yaml.file(source.name(), source.text(), nullIs, mistakes);
        Node.Mapping merged = new Node.Mapping(List.of(), typed.at());
        if (typed.isBlank()) {
            return merged;
        }
        if (!(typed instanceof Node.Mapping mapping)) {
            throw new InvalidScenario(typed.at(), "a scenario is a list of `key: value` lines, starting with `game:`.");
        }
        Node.Mapping own = Keys.nestedFile(mapping, mistakes);
        List<String> chain =
                Stream.concat(includers.stream(), Stream.of(source.name())).toList();
        for (Node include : own.find("include").map(Node::asList).orElse(List.of())) {
            merged = merge(merged, load(included(source, include, chain, read), chain, read, nullIs, mistakes));
        }
        return merge(merged, own);
    }

    private static Source included(Source source, Node include, List<String> chain, List<Source> read) {
        Source other;
        try {
            other = source.beside(include.shown());
        } catch (Refusal unreadable) {
            throw new InvalidScenario(include.at(), "cannot include it: " + unreadable.getMessage());
        }
        if (chain.contains(other.name())) {
            throw new InvalidScenario(include.at(), "a file cannot include itself, even by way of another.");
        }
        if (read.size() == Limits.FILES) {
            throw new InvalidScenario(include.at(), "a scenario may include at most " + Limits.FILES + " files.");
        }
        return other;
    }

    /** Maps merge deeply; anything else is replaced. A lone conflict is a list of one, though it looks like a map. */
    public static Node.Mapping merge(Node.Mapping earlier, Node.Mapping later) {
        Map<String, Node.Entry> merged = new LinkedHashMap<>();
        earlier.entries().forEach(entry -> merged.put(entry.name().key(), entry));
        for (Node.Entry entry : later.entries()) {
            merged.merge(entry.name().key(), entry, (before, after) -> {
                if (before.value() instanceof Node.Mapping a
                        && after.value() instanceof Node.Mapping b
                        && !after.name().key().equals(CONFLICTS)) {
                    return new Node.Entry(before.name(), merge(a, b));
                }
                if (before.value() instanceof Node.Text text && after.value() instanceof Node.Mapping changes) {
                    return new Node.Entry(before.name(), merge(asMapping(text), changes));
                }
                return after.value().isBlank() ? before : after;
            });
        }
        return new Node.Mapping(List.copyOf(merged.values()), later.at());
    }
}
