package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Limits;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Reader;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Roster;
import fulcrum.spreadsheet.RosterReader;
import fulcrum.spreadsheet.SheetOptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The sheets that a scenario names. A table's rows are written into the file's tree at once. A roster's row is written
 * under {@code characters} only when something names it, so that 20,000 rows cost a variant nothing.
 */
public final class Rosters {
    private static final Pattern NUMBERED = Pattern.compile("-\\d+$");

    private final Format format;
    private final List<Roster> ofCharacters = new ArrayList<>();
    private final List<Roster> ofTables = new ArrayList<>();
    private final Map<String, Roster.Entry> rows = new LinkedHashMap<>();
    private Node.Mapping root;

    /** A sheet that cannot be read is refused at once, since all that names its rows would only echo that. */
    Rosters(Format format, Draft draft, Mistakes mistakes) {
        this.format = format;
        root = draft.root();
        int before = mistakes.count();
        for (Field<?> section : format.game().sections()) {
            Optional<Node> typed = root.find(section.key()).filter(SheetOptions::areIn);
            if (typed.isPresent() && section.kind() instanceof MapOf<?> map && map.value() instanceof Form form) {
                readTable(Name.of(section.name(), typed.get().at()), typed.get(), form, draft, mistakes);
            }
        }
        Optional<Node> listed = root.find(Format.ROSTERS.key());
        if (listed.isPresent() && !(listed.get() instanceof Node.Mapping)) {
            mistakes.add(listed.get().at(), "give each roster a name, as in `rosters: {monsters: monsters.csv}`.");
        }
        for (Node.Entry roster : section(root, Format.ROSTERS).entries()) {
            read(roster.name(), roster.value(), format.character, section(root, format.characters), draft, mistakes)
                    .ifPresent(read -> add(read, mistakes));
        }
        if (mistakes.count() > before) {
            mistakes.refuseIfAny();
        }
        for (Node.Entry entry : section(root, format.characters).entries()) {
            Roster.Entry row = rows.get(entry.name().key());
            root = row == null ? root : with(root, row.name(), changed(row, entry.value()));
        }
        root = withThoseNamed(root);
    }

    public List<Roster> ofCharacters() {
        return Collections.unmodifiableList(ofCharacters);
    }

    /** Those of characters, then those of the game's tables. */
    public List<Roster> all() {
        return Stream.concat(ofCharacters.stream(), ofTables.stream()).toList();
    }

    /** The row of a roster of characters with this {@linkplain Words#key key}. */
    public Optional<Roster.Entry> row(String key) {
        return Optional.ofNullable(rows.get(key));
    }

    /** The headings that would mean no field, if this sheet were a roster of characters. */
    public List<String> unknownHeadings(Source.Bytes sheet) {
        SheetOptions options = SheetOptions.read(new Node.Text(sheet.name(), root.at()), sheet.name());
        List<Node> others = section(root, format.characters).entries().stream()
                .map(Node.Entry::value)
                .toList();
        return new RosterReader(sheet, options, format.character, others, new Mistakes()).unknownHeadings();
    }

    List<String> names() {
        return rows.values().stream().map(row -> row.name().text()).toList();
    }

    /** The file's tree, with its sheets written in. */
    Node.Mapping root() {
        return root;
    }

    /** With the rows that its conflicts, its teams and its characters name. */
    Node.Mapping withThoseNamed(Node.Mapping tree) {
        if (rows.isEmpty()) {
            return tree;
        }
        List<String> named = new ArrayList<>();
        Stream.of(format.conflicts, Format.TEAMS, format.characters)
                .forEach(field -> tree.find(field.key()).ifPresent(node -> addWords(node, named)));
        Node.Mapping grown = withRows(tree, named);
        return grown.equals(tree) ? tree : withThoseNamed(grown);
    }

    /** With the rows of these keys, unless it has them already. */
    Node.Mapping withRows(Node.Mapping tree, Collection<String> keys) {
        Node.Mapping grown = tree;
        for (String key : keys) {
            Roster.Entry row =
                    rows.getOrDefault(key, rows.get(NUMBERED.matcher(key).replaceFirst("")));
            Node.Mapping characters = section(grown, format.characters);
            if (row != null
                    && section(tree, Format.TEAMS).find(row.name().key()).isEmpty()
                    && characters.entries().size() <= Limits.CHARACTERS
                    && characters.find(row.name().key()).isEmpty()) {
                grown = with(grown, row.name(), row.values());
            }
        }
        return grown;
    }

    /** A heading among the rows would otherwise play, unseen, with every default. */
    void note(Mistakes slips) {
        all().stream()
                .filter(roster -> roster.entries().stream().anyMatch(row -> !isBare(row)))
                .flatMap(roster -> roster.entries().stream().filter(Rosters::isBare))
                .forEach(row -> slips.add(
                        row.name().at(),
                        Words.quoted(row.name().text()) + " has only a name, so it has every default. If it is a"
                                + " heading or a note, delete the row."));
    }

    private static boolean isBare(Roster.Entry row) {
        return row.values().entries().isEmpty() && row.labels().isEmpty();
    }

    private void readTable(Name name, Node typed, Form form, Draft draft, Mistakes mistakes) {
        Map<Boolean, List<Node.Entry>> parts = SheetOptions.inFull(typed).entries().stream()
                .collect(Collectors.partitioningBy(SheetOptions::isOption));
        Node.Mapping options = new Node.Mapping(parts.getOrDefault(true, List.of()), typed.at());
        Node.Mapping own = new Node.Mapping(parts.getOrDefault(false, List.of()), typed.at());
        read(name, options, form, own, draft, mistakes).ifPresent(table -> {
            ofTables.add(table);
            List<Node.Entry> entries = table.entries().stream()
                    .map(row -> new Node.Entry(row.name(), row.values()))
                    .toList();
            root = root.with(name, Draft.merge(new Node.Mapping(entries, typed.at()), own));
        });
    }

    private static Optional<Roster> read(
            Name name, Node typed, Form form, Node.Mapping own, Draft draft, Mistakes mistakes) {
        try {
            SheetOptions options = SheetOptions.read(typed, name.text());
            Source.Bytes file = draft.sourceOf(options.file().at())
                    .bytesBeside(options.file().text());
            List<Node> others = own.entries().stream().map(Node.Entry::value).toList();
            return Optional.of(new RosterReader(file, options, form, others, mistakes).read(name));
        } catch (Refusal unreadable) {
            mistakes.add(typed.at(), unreadable);
            return Optional.empty();
        }
    }

    private void add(Roster roster, Mistakes mistakes) {
        ofCharacters.add(roster);
        Node.Mapping own = section(root, format.characters);
        for (Roster.Entry row : roster.entries()) {
            Roster.Entry other = rows.putIfAbsent(row.name().key(), row);
            if (other != null) {
                mistakes.add(
                        row.name().at(),
                        Words.quoted(row.name().text()) + " is already at "
                                + other.name().at() + ". Rename one.");
            }
            Node values =
                    own.find(row.name().key()).map(entry -> changed(row, entry)).orElse(row.values());
            try {
                Reader.strictly(format.character, values, row.name().text());
            } catch (Refusal unsound) {
                mistakes.add(row.name().at(), unsound);
            }
        }
    }

    private static Node changed(Roster.Entry row, Node entry) {
        return entry instanceof Node.Mapping changes
                ? Draft.merge(row.values(), changes)
                : entry.isBlank() ? row.values() : entry;
    }

    /** Under the name as the sheet has it. */
    private Node.Mapping with(Node.Mapping tree, Name name, Node values) {
        Node.Mapping characters = section(tree, format.characters).with(name, values);
        List<Node.Entry> entries = characters.entries().stream()
                .map(entry -> entry.name().matches(name) ? new Node.Entry(name, values) : entry)
                .toList();
        return tree.with(Name.of(format.characters.name(), tree.at()), new Node.Mapping(entries, characters.at()));
    }

    static Node.Mapping section(Node.Mapping tree, Field<?> field) {
        return tree.find(field.key()).orElse(null) instanceof Node.Mapping mapping
                ? mapping
                : new Node.Mapping(List.of(), tree.at());
    }

    private static void addWords(Node node, List<String> keys) {
        if (node instanceof Node.Mapping mapping) {
            mapping.entries().forEach(entry -> addWords(entry.value(), keys));
        } else if (node instanceof Node.Items list) {
            list.items().forEach(item -> addWords(item, keys));
        } else {
            keys.add(Words.key(node.shown()));
        }
    }
}
