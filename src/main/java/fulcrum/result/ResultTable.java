package fulcrum.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Rows of cells under named columns. The title also names its CSV file. */
public record ResultTable(String title, List<String> columns, List<List<Cell>> rows) implements Block {
    public ResultTable {
        for (List<Cell> row : rows) {
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException("The row " + row + " does not fit the columns " + columns);
            }
        }
    }

    public static Builder titled(String title, String... columns) {
        return titled(title, List.of(columns));
    }

    public static Builder titled(String title, List<String> columns) {
        return new Builder(title, List.copyOf(columns));
    }

    public List<Cell> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    /** With one more column at the end, whose cell is given for each row by its position. */
    public ResultTable withColumn(String name, IntFunction<Cell> cell) {
        Builder wider =
                titled(title, Stream.concat(columns.stream(), Stream.of(name)).toList());
        for (int row = 0; row < rows.size(); row++) {
            wider.row(Stream.concat(rows.get(row).stream(), Stream.of(cell.apply(row)))
                    .toList());
        }
        return wider.build();
    }

    /** Collects the rows. */
    public static final class Builder {
        private final String title;
        private final List<String> columns;
        private final List<List<Cell>> rows = new ArrayList<>();

        private Builder(String title, List<String> columns) {
            this.title = title;
            this.columns = columns;
        }

        public Builder row(Cell... cells) {
            return row(List.of(cells));
        }

        public Builder row(List<Cell> cells) {
            rows.add(List.copyOf(cells));
            return this;
        }

        public ResultTable build() {
            return new ResultTable(title, columns, List.copyOf(rows));
        }
    }
}
