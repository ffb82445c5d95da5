package fulcrum.spreadsheet;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.StringReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;
import tech.tablesaw.io.FileReader;
import tech.tablesaw.io.csv.CsvReadOptions;

/**
 * Reads CSV and TSV with Tablesaw, every cell as text. Its stock reader drops empty rows, which would put every row
 * number out, and refuses a title that is narrower than the table; so this one gives it a parser that does neither.
 */
final class DelimitedText extends FileReader {
    private static final String SEPARATORS = ",;\t";

    private final String text;
    private final char separator;

    /** The text is split at whichever separator makes the best header. */
    DelimitedText(String text, Header header) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.separator = (char) SEPARATORS
                .chars()
                .boxed()
                .max(Comparator.comparing(letter -> header.merit(top((char) (int) letter))))
                .orElseThrow()
                .intValue();
    }

    /** Whether commas separate the cells, and so cannot be what marks decimals. */
    boolean isSplitAtCommas() {
        return separator == ',';
    }

    Table cells() {
        // One more than any row at the top has, so that a row with too many cells shows.
        int width = 1 + top(separator).stream().mapToInt(List::size).max().orElse(0);
        Spreadsheet.requireNarrow(width - 1);
        CsvParserSettings settings = settings(separator);
        settings.selectIndexes(IntStream.range(0, width).boxed().toArray(Integer[]::new));
        settings.setNumberOfRecordsToRead(Spreadsheet.MOST_LINES + 1);
        CsvReadOptions options = CsvReadOptions.builderFromString(text)
                .header(false)
                .missingValueIndicator("")
                .columnTypes(Collections.nCopies(width, ColumnType.STRING).toArray(ColumnType[]::new))
                .build();
        return parseRows(
                options, false, new StringReader(text), options.columnTypeReadOptions(), new CsvParser(settings));
    }

    private List<List<String>> top(char splitAt) {
        CsvParserSettings settings = settings(splitAt);
        settings.setNumberOfRecordsToRead(Header.MOST_ROWS_ABOVE);
        try {
            return new CsvParser(settings)
                    .parseAll(new StringReader(text)).stream()
                            .map(row -> Stream.of(row)
                                    .map(cell -> Objects.requireNonNullElse(cell, ""))
                                    .toList())
                            .toList();
        } catch (TextParsingException tooWide) {
            throw Spreadsheet.tooWide();
        }
    }

    private static CsvParserSettings settings(char separator) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setLineSeparator("\n");
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setReadInputOnSeparateThread(false);
        settings.setMaxCharsPerColumn(-1);
        settings.setMaxColumns(Spreadsheet.WIDEST_SAVED);
        return settings;
    }
}
