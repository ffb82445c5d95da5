package fulcrum.spreadsheet;

import fulcrum.input.Refusal;
import fulcrum.scenario.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Feeds one sheet of an XLSX file to Tablesaw, every cell as text. Tablesaw's own reader would bring 11 MB of POI. */
final class Workbook {
    /** Stands for a formula that was saved without its result. */
    static final String UNCALCULATED = "#FORMULA";

    /** The digits that a spreadsheet shows, without those of binary rounding. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|(?i)general");
    private static final Pattern DATE_PARTS = Pattern.compile("[dmyhs]", Pattern.CASE_INSENSITIVE);

    private Workbook() {}

    static Table cells(byte[] bytes, Optional<String> wanted, Header header) {
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
            return table(rows(
                    wanted.isPresent() ? named(book, wanted.get()) : only(book, header), Spreadsheet.MOST_LINES + 1));
        } catch (IOException | ExcelReaderException | UncheckedIOException unreadable) {
            throw new Refusal("this is not a workbook that can be read. Save it again as .xlsx, with no password.");
        }
    }

    private static Sheet named(ReadableWorkbook book, String wanted) {
        return book.getSheets()
                .filter(sheet -> Words.key(sheet.getName()).equals(Words.key(wanted)))
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown(
                        "sheet", wanted, book.getSheets().map(Sheet::getName).toList())));
    }

    /** Notes and covers are passed over, but nothing is guessed between two tables. */
    private static Sheet only(ReadableWorkbook book, Header header) throws IOException {
        List<Sheet> tables = new ArrayList<>();
        for (Sheet sheet : book.getSheets().toList()) {
            if (sheet.getVisibility() == SheetVisibility.VISIBLE
                    && header.merit(rows(sheet, Header.MOST_ROWS_ABOVE)) >= 2 * Spreadsheet.WIDEST_SAVED) {
                tables.add(sheet);
            }
        }
        if (tables.size() > 1) {
            throw new Refusal("several sheets could be meant: "
                    + Words.listed(tables.stream().map(Sheet::getName).toList()) + ". Pick one, as in `sheet: "
                    + tables.get(0).getName() + "`.");
        }
        return tables.isEmpty() ? book.getFirstSheet() : tables.get(0);
    }

    private static List<List<String>> rows(Sheet sheet, int most) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        try (Stream<Row> saved = sheet.openStream()) {
            for (Iterator<Row> next = saved.iterator(); next.hasNext() && rows.size() < most; ) {
                Row row = next.next();
                List<String> cells = row.stream().map(Workbook::text).toList();
                int width = cells.size();
                while (width > 0 && cells.get(width - 1).isEmpty()) {
                    width--;
                }
                Spreadsheet.requireNarrow(width);
                if (width > 0) {
                    int skipped = Math.min(row.getRowNum(), most) - 1 - rows.size();
                    rows.addAll(Collections.nCopies(Math.max(0, skipped), List.of()));
                    rows.add(List.copyOf(cells.subList(0, width)));
                }
            }
        }
        return rows;
    }

    private static Table table(List<List<String>> rows) {
        Table table = Table.create();
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        for (int i = 0; i < width; i++) {
            int column = i;
            table.addColumns(StringColumn.create(
                    "C" + column, rows.stream().map(row -> column < row.size() ? row.get(column) : "")));
        }
        return table;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        Object value = cell.getValue();
        if (cell.getType() == CellType.FORMULA && value == null) {
            return UNCALCULATED;
        }
        if (value instanceof BigDecimal number) {
            return isDate(cell)
                    ? cell.asDate().toLocalDate().toString()
                    : number.round(SHOWN).stripTrailingZeros().toPlainString();
        }
        return value == null ? Objects.requireNonNullElse(cell.getRawValue(), "") : value.toString();
    }

    /** A date is saved as a count of days, and only its format tells it from a number. */
    private static boolean isDate(Cell cell) {
        int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        return (builtIn >= 14 && builtIn <= 22)
                || (builtIn >= 45 && builtIn <= 47)
                || DATE_PARTS.matcher(LITERALS.matcher(format).replaceAll("")).find();
    }
}
