package fulcrum.spreadsheet;

import com.univocity.parsers.common.TextParsingException;
import fulcrum.input.Refusal;
import fulcrum.scenario.Location;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.selection.Selection;

/**
 * The cells of a sheet as text, without its title and its empty rows.
 *
 * @param pointsMarkDecimals whether the kind of file settles that 1.250 is less than 2
 */
public record Spreadsheet(String file, Row header, List<Row> rows, boolean pointsMarkDecimals) {
    public static final int MOST_ROWS = 20_000;
    public static final int MOST_COLUMNS = 200;

    /** With room for a title and for empty rows. */
    static final int MOST_LINES = 3 * MOST_ROWS;

    /** The columns that a spreadsheet program has, all of which it may save. */
    static final int WIDEST_SAVED = 16_384;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

    /** @param number as the spreadsheet shows it, from 1 */
    public record Row(int number, List<String> cells) {}

    static Spreadsheet read(Source.Bytes file, Optional<String> sheet, Header header) {
        String name = file.name();
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(xls|ods|numbers)")) {
            throw new Refusal(name + ": save it as .xlsx or .csv, which are the kinds that can be read.");
        }
        boolean isWorkbook = name.toLowerCase(Locale.ROOT).matches(".*\\.xls[xm]");
        String text = isWorkbook ? "" : file.text();
        try {
            if (isWorkbook) {
                return of(name, Workbook.cells(file.content(), sheet, header), header, true);
            }
            if (sheet.isPresent()) {
                throw new Refusal("only an .xlsx workbook has sheets to pick from. Leave out `sheet`.");
            }
            DelimitedText delimited = new DelimitedText(text, header);
            return of(name, delimited.cells(), header, delimited.isSplitAtCommas());
        } catch (TextParsingException tooWide) {
            throw new Refusal(name + ": " + tooWide().getMessage());
        } catch (Refusal unreadable) {
            throw new Refusal(name + ": " + unreadable.getMessage());
        }
    }

    private static Spreadsheet of(String file, Table cells, Header header, boolean pointsMarkDecimals) {
        if (cells.rowCount() > MOST_LINES) {
            throw tooLong();
        }
        StringColumn[] columns = Stream.of(cells.stringColumns())
                .map(column -> column.map(Spreadsheet::tidy))
                .toArray(StringColumn[]::new);
        Selection used = Selection.with();
        Stream.of(columns).forEach(column -> used.or(column.isNotMissing()));
        List<Row> rows = IntStream.of(used.toArray())
                .mapToObj(row -> new Row(
                        row + 1,
                        Stream.of(columns).map(column -> column.get(row)).toList()))
                .toList();
        if (rows.isEmpty()) {
            throw new Refusal("the sheet is empty.");
        }
        int at = header.among(
                rows.stream().limit(Header.MOST_ROWS_ABOVE).map(Row::cells).toList());
        // A long sheet may repeat its header on every page.
        List<Row> below = rows.stream()
                .skip(at)
                .filter(row -> !row.cells().equals(rows.get(at).cells()))
                .toList();
        if (below.size() > MOST_ROWS) {
            throw tooLong();
        }
        return new Spreadsheet(file, rows.get(at), below, pointsMarkDecimals);
    }

    /** On one line, and without the apostrophe that keeps a spreadsheet from taking {@code +4} for a formula. */
    private static String tidy(String cell) {
        String text = SPACES.matcher(Words.visible(cell)).replaceAll(" ").strip();
        return text.length() > 1 && text.charAt(0) == '\'' && "+-=@".indexOf(text.charAt(1)) >= 0
                ? text.substring(1)
                : text;
    }

    static void requireNarrow(int columns) {
        if (columns > MOST_COLUMNS) {
            throw tooWide();
        }
    }

    static Refusal tooWide() {
        return new Refusal("the sheet has more columns than the limit of " + MOST_COLUMNS + ".");
    }

    private static Refusal tooLong() {
        return new Refusal("the sheet has more rows than the limit of " + MOST_ROWS + ".");
    }

    /** Where a cell is. Columns count from 0. */
    Location at(Row row, int column) {
        return Location.ofCell(file, row.number(), column + 1);
    }

    /** The positions of the columns that have a heading, or anything under one. */
    public int[] usedColumns() {
        return IntStream.range(0, header.cells().size())
                .filter(column -> Stream.concat(Stream.of(header), rows.stream())
                        .anyMatch(row -> !row.cells().get(column).isEmpty()))
                .toArray();
    }

    List<String> column(int column) {
        return rows.stream().map(row -> row.cells().get(column)).toList();
    }

    /** The cells that were read, with tabs between them. */
    public String text() {
        return Stream.concat(Stream.of(header), rows.stream())
                .map(row -> String.join("\t", row.cells()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
