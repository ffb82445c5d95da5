package fulcrum.report.text;

import fulcrum.report.Column;
import fulcrum.report.Column.Content;
import fulcrum.report.Column.Entry;
import fulcrum.report.text.Screen.Style;
import fulcrum.result.ResultTable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Lines a table up: text to the left, numbers to the right, and each margin beside its number. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int LONGEST_BAR = 40;
    private static final int SHORTEST_BAR = 8;
    private static final int NARROWEST_PROSE = 36;
    private static final int NARROWEST_NAME = 20;

    private final Screen screen;
    private final List<Column> columns;
    private final int rows;
    private final int[] widths;
    private final int[] margins;

    TextTable(ResultTable table, Screen screen, int room) {
        this.screen = screen;
        columns = Column.of(table);
        rows = table.rows().size();
        widths = new int[columns.size()];
        margins = new int[columns.size()];
        int spare = room + GAP.length();
        for (int i = 0; i < widths.length; i++) {
            Column column = columns.get(i);
            int margin = widest(column, Entry::margin);
            margins[i] = margin == 0 ? 0 : margin + 1;
            widths[i] = Math.max(widest(column, Entry::value) + margins[i], width(column.heading()));
            spare -= widths[i] + GAP.length();
        }
        share(spare);
    }

    /** Bars take the room that is left. If there is too little, a last column of prose wraps, and then long names. */
    private void share(int room) {
        int bars =
                (int) columns.stream().filter(c -> c.content() == Content.BARS).count();
        int spare = room - bars * SHORTEST_BAR;
        for (int i = widths.length - 1; i >= 0 && spare < 0; i--) {
            int given = Math.max(0, Math.min(-spare, widths[i] - narrowest(i)));
            widths[i] -= given;
            spare += given;
        }
        for (int i = 0; i < widths.length; i++) {
            if (columns.get(i).content() == Content.BARS) {
                widths[i] += Math.min(LONGEST_BAR, SHORTEST_BAR + Math.max(0, spare) / bars);
            }
        }
    }

    /** No word is broken, and no number. Only in the last column can a long word stick out and leave the rest in line. */
    private int narrowest(int index) {
        Column column = columns.get(index);
        boolean text = column.content() == Content.TEXT;
        if (text && index == widths.length - 1) {
            return NARROWEST_PROSE;
        }
        int cells = text
                ? column.entries().stream()
                        .mapToInt(entry -> longestWord(entry.value()))
                        .max()
                        .orElse(0)
                : widest(column, Entry::value) + margins[index];
        return Math.max(NARROWEST_NAME, Math.max(cells, longestWord(column.heading())));
    }

    private int longestWord(String text) {
        return Screen.wrap(screen.safe(text), 0).stream()
                .mapToInt(Screen::width)
                .max()
                .orElse(0);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        sideBySide(column -> wrapped(columns.get(column).heading(), column)).stream()
                .filter(header -> !header.isEmpty())
                .forEach(header -> lines.add(screen.styled(Style.DIM, header)));
        IntStream.range(0, rows).forEach(row -> lines.addAll(sideBySide(column -> cell(column, row))));
        return lines;
    }

    /** Sets each column's lines side by side. */
    private List<String> sideBySide(IntFunction<List<String>> ofColumn) {
        List<List<String>> cells =
                IntStream.range(0, widths.length).mapToObj(ofColumn).toList();
        List<String> lines = new ArrayList<>();
        int height = cells.stream().mapToInt(List::size).max().orElse(0);
        for (int line = 0; line < height; line++) {
            StringJoiner joined = new StringJoiner(GAP);
            for (int i = 0; i < widths.length; i++) {
                joined.add(line < cells.get(i).size() ? cells.get(i).get(line) : " ".repeat(widths[i]));
            }
            lines.add(joined.toString().stripTrailing());
        }
        return lines;
    }

    private List<String> wrapped(String text, int column) {
        int width = widths[column];
        boolean numbers = columns.get(column).content() == Content.NUMBERS;
        String safe = screen.safe(text);
        return (Screen.width(safe) <= width ? List.of(safe) : Screen.wrap(safe, width))
                .stream()
                        .map(line -> numbers ? right(line, width) : left(line, width))
                        .toList();
    }

    private List<String> cell(int column, int row) {
        Entry entry = columns.get(column).entries().get(row);
        int width = widths[column];
        return switch (columns.get(column).content()) {
            case TEXT -> wrapped(entry.value(), column);
            case BARS -> List.of(styled(Style.BLUE, screen.bar(entry.share(), width), width));
            case NUMBERS ->
                List.of(right(screen.safe(entry.value()), width - margins[column])
                        + styled(
                                Style.DIM,
                                entry.margin().isEmpty() ? "" : " " + screen.safe(entry.margin()),
                                margins[column]));
        };
    }

    private int widest(Column column, Function<Entry, String> part) {
        return column.entries().stream().map(part).mapToInt(this::width).max().orElse(0);
    }

    private int width(String text) {
        return Screen.width(screen.safe(text));
    }

    private String styled(Style style, String text, int width) {
        return screen.styled(style, text) + padding(text, width);
    }

    private static String left(String text, int width) {
        return text + padding(text, width);
    }

    private static String right(String text, int width) {
        return padding(text, width) + text;
    }

    private static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - Screen.width(text)));
    }
}
