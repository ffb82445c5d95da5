package fulcrum.report.data;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** A table as CSV holds it: columns of plain strings, in which nothing is a formula and no locale has a say. */
public record Csv(List<Field> fields, int rows) {
    /** A spreadsheet runs a cell that starts like this, unless it is just a number. */
    private static final Pattern FORMULA = Pattern.compile("(?![-+][0-9]+(\\.[0-9]+)?%?\\z)(\\s*[-+=@]|[\\t\\r])");

    public record Field(String name, List<String> values) {}

    public static Csv of(ResultTable table) {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < table.columns().size(); i++) {
            String name = table.columns().get(i);
            List<Cell> cells = table.column(i);
            if (cells.stream().noneMatch(Cell.Bar.class::isInstance)) {
                fields.add(field(name, cells, Csv::value));
            }
            if (cells.stream().anyMatch(cell -> interval(cell).isPresent())) {
                fields.add(field(boundName(name, "low"), cells, cell -> bound(cell, Estimate::low)));
                fields.add(field(boundName(name, "high"), cells, cell -> bound(cell, Estimate::high)));
            }
        }
        return new Csv(fields, table.rows().size());
    }

    /** For standard output, files and downloads. Tablesaw wraps this writer, but leaves a lone {@code "} unquoted. */
    public String text() {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");

        settings.setMaxColumns(fields.size());
        settings.setSkipEmptyLines(false);
        settings.setQuoteEscapingEnabled(true);
        StringWriter text = new StringWriter();
        CsvWriter writer = new CsvWriter(text, settings);
        writer.writeRow(List.copyOf(header()));
        for (int row = 0; row < rows; row++) {
            int index = row;
            writer.writeRow(
                    fields.stream().map(field -> field.values().get(index)).toList());
        }
        writer.close();
        return text.toString();
    }

    /** A program that reads the file needs every column named, and no two alike. */
    private Set<String> header() {
        Set<String> names = new LinkedHashSet<>();
        for (Field field : fields) {
            String wanted = field.name().isBlank() ? "name" : field.name().strip();
            String name = wanted;
            for (int copy = 2; !names.add(name); copy++) {
                name = wanted + "-" + copy;
            }
        }
        return names;
    }

    static String boundName(String column, String bound) {
        return column.equals("value") ? bound : column + "_" + bound;
    }

    private static Field field(String name, List<Cell> cells, Function<Cell, String> part) {
        return new Field(inert(name), cells.stream().map(part).toList());
    }

    private static String value(Cell cell) {
        if (cell instanceof Cell.Text text) {
            return inert(text.text());
        }
        if (cell instanceof Cell.Count count) {
            return Long.toString(count.count());
        }
        return cell instanceof Cell.Plain plain ? Numbers.full(plain.value()) : bound(cell, Estimate::value);
    }

    private static String bound(Cell cell, ToDoubleFunction<Estimate> part) {
        return interval(cell)
                .map(estimate -> Numbers.full(part.applyAsDouble(estimate)))
                .orElse("");
    }

    private static Optional<Estimate> interval(Cell cell) {
        return cell instanceof Cell.Estimated estimated ? Optional.of(estimated.estimate()) : Optional.empty();
    }

    private static String inert(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
