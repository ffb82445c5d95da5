package fulcrum.spreadsheet;

import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Reader;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;

/** What a scenario says of a sheet: just its file, or a map of these fields. */
public record SheetOptions(Name file, Optional<String> sheet, List<Name> labels, Named<Name> columns) {
    public static final Field<Name> FILE = Field.of(
                    "file", Kind.NAME, "a CSV, TSV or XLSX file, from the scenario's folder")
            .required();
    private static final Field<String> SHEET = Field.of("sheet", Kind.TEXT, "which of a workbook's sheets");
    private static final Field<List<Name>> LABELS =
            Field.of("labels", new ListOf<>(Kind.NAME), "columns to carry along and show, such as a price");
    private static final Field<Named<Name>> COLUMNS =
            Field.of("columns", new MapOf<>(Kind.NAME), "a column's heading, and the field that it holds");
    public static final Form FORM = new Form("sheet option", List.of(FILE, SHEET, LABELS, COLUMNS));

    /** Whether this stands where a table's rows would, and names a sheet of them. */
    public static boolean areIn(Node node) {
        return node instanceof Node.Mapping mapping
                ? mapping.find(FILE.key()).filter(Node.Text.class::isInstance).isPresent()
                : node instanceof Node.Text text && Source.isSheet(text.text());
    }

    public static boolean isOption(Node.Entry entry) {
        return FORM.fields().stream()
                .anyMatch(field -> field.key().equals(entry.name().key()));
    }

    public static SheetOptions read(Node node, String label) {
        FormValues options = Reader.strictly(FORM, inFull(node), label);
        return new SheetOptions(options.get(FILE), options.find(SHEET), options.get(LABELS), options.get(COLUMNS));
    }

    public static Node.Mapping inFull(Node node) {
        return node instanceof Node.Mapping mapping
                ? mapping
                : new Node.Mapping(List.of(new Node.Entry(Name.of(FILE.name(), node.at()), node)), node.at());
    }

    boolean isLabel(String heading) {
        return labels.stream().anyMatch(label -> label.key().equals(Words.key(heading)));
    }

    /** The path that a column stands for. */
    String renamed(String heading) {
        return columns.find(Words.key(heading)).map(Name::text).orElse(heading);
    }
}
