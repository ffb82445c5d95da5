package fulcrum.spreadsheet;

import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Form;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a sheet's columns as fields and labels, and its rows as entries. Every mistake is given with its cell. */
public final class RosterReader {
    private static final String NAME = "name";
    private static final Set<String> SUMS = Set.of("total", "totals", "grand-total", "sum", "average", "mean");

    private record Column(int position, String heading, Optional<Slot> field, boolean isLabel, CellReader cells) {}

    private final SheetOptions options;
    private final ColumnFields fields;
    private final Mistakes mistakes;
    private final Spreadsheet sheet;
    private final List<String> headings;
    private final int names;

    /**
     * @param form of one row
     * @param others the entries of that form that the scenario itself has
     */
    public RosterReader(Source.Bytes file, SheetOptions options, Form form, List<Node> others, Mistakes mistakes) {
        this.options = options;
        this.mistakes = mistakes;
        fields = new ColumnFields(form, others);
        sheet = Spreadsheet.read(file, options.sheet(), new Header(this::isHeading));
        headings = sheet.header().cells();
        names = positions()
                .filter(column ->
                        Words.key(options.renamed(headings.get(column))).equals(NAME))
                .findFirst()
                .orElseGet(() -> sheet.usedColumns()[0]);
    }

    public Roster read(Name name) {
        int before = mistakes.count();
        List<Column> columns = columns();
        if (mistakes.count() > before) {
            return new Roster(name, sheet, List.of(), List.of());
        }
        if (sheet.rows().isEmpty()) {
            mistakes.add(sheet.at(sheet.header(), names), "this is taken for the header, and no rows follow it.");
        }
        Map<String, Roster.Entry> entries = new LinkedHashMap<>();
        for (Spreadsheet.Row row : sheet.rows()) {
            Name named = Name.of(row.cells().get(names), sheet.at(row, names));
            try {
                check(named, row, entries.get(named.key()));
                entries.put(named.key(), entry(named, row, columns));
            } catch (Refusal refusal) {
                mistakes.add(named.at(), refusal);
            }
        }
        List<String> labels =
                columns.stream().filter(Column::isLabel).map(Column::heading).toList();
        return new Roster(name, sheet, labels, List.copyOf(entries.values()));
    }

    /** The headings that are neither a field nor a label. */
    public List<String> unknownHeadings() {
        return positions()
                .filter(at -> at != names)
                .mapToObj(headings::get)
                .filter(heading -> !heading.isEmpty() && !isHeading(heading))
                .toList();
    }

    private boolean isHeading(String cell) {
        String path = options.renamed(cell.strip());
        return Words.key(path).equals(NAME) || options.isLabel(cell) || fields.seemsKnown(path);
    }

    private IntStream positions() {
        return IntStream.of(sheet.usedColumns());
    }

    private List<Column> columns() {
        Stream.concat(
                        options.labels().stream(),
                        options.columns().items().stream().map(Named.Item::name))
                .filter(wanted -> headings.stream().map(Words::key).noneMatch(wanted.key()::equals))
                .forEach(wanted -> mistakes.unknown(
                        "column in " + sheet.file() + " headed",
                        wanted,
                        headings.stream().filter(text -> !text.isEmpty()).toList()));
        if (isHeading(headings.get(names))
                && !Words.key(options.renamed(headings.get(names))).equals(NAME)
                && sheet.column(names).stream().allMatch(cell -> cell.chars().noneMatch(Character::isLetter))) {
            mistakes.add(
                    sheet.at(sheet.header(), names), "no column names the rows. Put one first, or head it `name`.");
        }
        Map<String, Column> columns = new LinkedHashMap<>();
        for (int position : positions().filter(at -> at != names).toArray()) {
            try {
                Column column = column(position);
                Column earlier =
                        columns.putIfAbsent(column.field().map(Slot::path).orElse(Words.key(column.heading())), column);
                if (earlier != null) {
                    throw new Refusal("this says the same as the column " + Words.quoted(earlier.heading())
                            + " before it. Keep one.");
                }
            } catch (Refusal refusal) {
                mistakes.add(sheet.at(sheet.header(), position), refusal);
            }
        }
        return List.copyOf(columns.values());
    }

    private Column column(int position) {
        String heading = headings.get(position);
        if (heading.isEmpty()) {
            Spreadsheet.Row row = sheet.rows().stream()
                    .filter(each -> !each.cells().get(position).isEmpty())
                    .findFirst()
                    .orElseThrow();
            throw new InvalidScenario(
                    sheet.at(row, position),
                    Words.quoted(row.cells().get(position)) + " is in a column with no heading. Give it one; or, if"
                            + " an earlier cell of this row holds the file's separator, put that cell in quotes.");
        }
        String path = options.renamed(heading);
        boolean isLabel = options.isLabel(heading);
        Optional<Slot> field = fields.seemsKnown(path)
                ? Optional.of(fields.find(
                        path, headings.stream().map(options::renamed).toList()))
                : Optional.empty();
        if (field.isEmpty() && !isLabel) {
            throw new Refusal(Words.unknown("field", path, fields.names()) + fields.advice(heading));
        }
        return new Column(position, heading, field, isLabel, new CellReader(sheet, position));
    }

    private void check(Name name, Spreadsheet.Row row, Roster.@Nullable Entry earlier) {
        CellReader.requireNoError(name.text());
        if (name.key().isEmpty() || name.text().startsWith("```")) {
            throw new Refusal("this row has no name. Give it one, or delete the row.");
        }
        if (name.text().length() > Limits.NAME_LENGTH) {
            throw new Refusal("a name may be at most " + Limits.NAME_LENGTH + " letters long. Is this row a note, or"
                    + " is a closing quote missing?");
        }
        if (earlier != null) {
            throw new Refusal(Words.quoted(name.text()) + " is already on row "
                    + earlier.row().number() + ". Rename one.");
        }
        if (SUMS.contains(name.key().replace(":", ""))
                && row.number() == sheet.rows().get(sheet.rows().size() - 1).number()) {
            throw new Refusal("this last row looks like a sum of the others. Delete it or, if it is meant to play,"
                    + " move it up.");
        }
    }

    private Roster.Entry entry(Name name, Spreadsheet.Row row, List<Column> columns) {
        Node.Mapping values = new Node.Mapping(List.of(), name.at());
        Map<String, Label> labels = new HashMap<>();
        for (Column column : columns) {
            String cell = row.cells().get(column.position());
            Location at = sheet.at(row, column.position());
            try {
                if (!cell.isEmpty() && column.field().isPresent()) {
                    Slot field = column.field().get();
                    values = new Change(field.segments(), column.cells().value(cell, field.kind(), at)).applyTo(values);
                }
                if (!cell.isEmpty() && column.isLabel()) {
                    labels.put(Words.key(column.heading()), column.cells().label(cell));
                }
            } catch (Refusal refusal) {
                mistakes.add(at, refusal);
            }
        }
        return new Roster.Entry(name, values, Map.copyOf(labels), row);
    }
}
