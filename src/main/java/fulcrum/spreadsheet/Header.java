package fulcrum.spreadsheet;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the row that names the columns, under any title. */
record Header(Predicate<String> isHeading) {
    static final int MOST_ROWS_ABOVE = 30;

    /** The position of the first row with the most known headings, or else with the most cells. */
    int among(List<List<String>> rows) {
        return IntStream.range(0, rows.size())
                .boxed()
                .max(Comparator.comparing(row -> meritOfRow(rows.get(row))))
                .orElse(0);
    }

    /** How much the best of these rows looks like a header. */
    long merit(List<List<String>> rows) {
        return rows.stream().mapToLong(this::meritOfRow).max().orElse(0);
    }

    private long meritOfRow(List<String> row) {
        long known = row.stream().filter(isHeading).count();
        return known > 0
                ? known * Spreadsheet.WIDEST_SAVED
                : row.stream().filter(cell -> !cell.isBlank()).count();
    }
}
