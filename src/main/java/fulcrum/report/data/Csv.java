package fulcrum.report.data;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Table;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** A table as CSV holds it: columns of plain strings, in which nothing is a formula and no locale has a say. */
public record Csv(List<Field> fields, int rows) {
    /** A spreadsheet runs a cell that starts like this, unless it is just a number. */
    private static final Pattern FORMULA = Pattern.compile("(?![-+][0-9]+(\\.[0-9]+)?%?\\z)(\\s*[-+=@]|[\\t\\r])");

    public record Field(String name, List<String> values) {}

    public static Csv of(Table table) {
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

    /** For standard output. This is the writer beneath Tablesaw, which itself takes ten times as long to load. */
    public String text() {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");

        settings.setMaxColumns(fields.size());
        settings.setSkipEmptyLines(false);
        settings.setQuoteEscapingEnabled(true);
        StringWriter text = new StringWriter();
        CsvWriter writer = new CsvWriter(text, settings);
        writer.writeRow(fields.stream().map(Field::name).toList());
        for (int row = 0; row < rows; row++) {
            int index = row;
            writer.writeRow(
                    fields.stream().map(field -> field.values().get(index)).toList());
        }
        writer.close();
        return text.toString();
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
