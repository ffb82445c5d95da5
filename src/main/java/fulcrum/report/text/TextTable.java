package fulcrum.report.text;

import fulcrum.report.Column;
import fulcrum.report.Column.Content;
import fulcrum.report.Column.Entry;
import fulcrum.report.text.Screen.Style;
import fulcrum.result.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lines a table up: text to the left, numbers to the right, and each margin beside its number. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int LONGEST_BAR = 40;
    private static final int SHORTEST_BAR = 8;
    private static final int NARROWEST_PROSE = 36;

    private final Screen screen;
    private final List<Column> columns;
    private final int rows;
    private final int[] widths;
    private final int[] margins;

    TextTable(Table table, Screen screen, int room) {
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

    /** Bars take the room that is left. If there is too little, a last column of prose wraps. */
    private void share(int spare) {
        long bars = columns.stream().filter(c -> c.content() == Content.BARS).count();
        for (int i = 0; i < widths.length; i++) {
            Content content = columns.get(i).content();
            if (content == Content.BARS) {
                widths[i] += (int) Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, spare / bars));
            } else if (content == Content.TEXT && i == widths.length - 1 && spare < 0) {
                widths[i] = Math.max(NARROWEST_PROSE, widths[i] + spare);
            }
        }
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        List<String> headings = new ArrayList<>();
        for (int i = 0; i < widths.length; i++) {
            String heading = screen.safe(columns.get(i).heading());
            headings.add(
                    columns.get(i).content() == Content.NUMBERS ? right(heading, widths[i]) : left(heading, widths[i]));
        }
        String header = String.join(GAP, headings).stripTrailing();
        if (!header.isEmpty()) {
            lines.add(screen.styled(Style.DIM, header));
        }
        for (int row = 0; row < rows; row++) {
            lines.addAll(row(row));
        }
        return lines;
    }

    private List<String> row(int row) {
        int last = widths.length - 1;
        StringBuilder start = new StringBuilder();
        int indent = 0;
        for (int i = 0; i < last; i++) {
            start.append(cell(i, row)).append(GAP);
            indent += widths[i] + GAP.length();
        }
        List<String> ends = columns.get(last).content() == Content.TEXT
                ? Screen.wrap(screen.safe(columns.get(last).entries().get(row).value()), widths[last])
                : List.of(cell(last, row));
        List<String> lines = new ArrayList<>();
        for (String end : ends) {
            lines.add(((lines.isEmpty() ? start : " ".repeat(indent)) + end).stripTrailing());
        }
        return lines;
    }

    private String cell(int column, int row) {
        Entry entry = columns.get(column).entries().get(row);
        int width = widths[column];
        return switch (columns.get(column).content()) {
            case TEXT -> left(screen.safe(entry.value()), width);
            case BARS -> styled(Style.BLUE, screen.bar(entry.share(), width), width);
            case NUMBERS ->
                right(screen.safe(entry.value()), width - margins[column])
                        + styled(
                                Style.DIM,
                                entry.margin().isEmpty() ? "" : " " + screen.safe(entry.margin()),
                                margins[column]);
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
