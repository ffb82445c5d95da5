package fulcrum.report;

import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table's column in words, for people to read. A table's numbers share their decimals, so that they line up. */
public record Column(String heading, Content content, List<Entry> entries) {
    private static final Pattern NUMBER = Pattern.compile("([-+<>]?[0-9][0-9,.]*%?)?");

    public enum Content {
        TEXT,
        NUMBERS,
        BARS
    }

    /**
     * One cell in words.
     *
     * @param margin what follows the value, such as {@code ± 0.1}
     * @param share how much of its column a bar fills
     */
    public record Entry(String value, String margin, double share) {
        private Entry(String value, String margin) {
            this(value, margin.strip(), 0);
        }

        public String whole() {
            return margin.isEmpty() ? value : value + " " + margin;
        }
    }

    public static List<Column> of(ResultTable table) {
        List<Cell> all = table.rows().stream().flatMap(List::stream).toList();
        int rates = decimals(all, Unit.RATE);
        int amounts = decimals(all, Unit.AMOUNT);
        return IntStream.range(0, table.columns().size())
                .mapToObj(index -> new Column(
                        table.columns().get(index),
                        content(table.column(index)),
                        table.column(index).stream()
                                .map(cell -> entry(cell, rates, amounts))
                                .toList()))
                .toList();
    }

    /** The length of its longest margin. */
    public int marginLength() {
        return entries.stream().mapToInt(entry -> entry.margin().length()).max().orElse(0);
    }

    private static Content content(List<Cell> cells) {
        if (cells.stream().anyMatch(Cell.Bar.class::isInstance)) {
            return Content.BARS;
        }
        return cells.stream().allMatch(Column::readsAsNumber) || !cells.stream().allMatch(Cell.Text.class::isInstance)
                ? Content.NUMBERS
                : Content.TEXT;
    }

    /** Labels such as a roll's outcomes are text, but line up as numbers do. */
    private static boolean readsAsNumber(Cell cell) {
        return cell instanceof Cell.Text text && NUMBER.matcher(text.text()).matches();
    }

    /** The least certain number decides. */
    private static int decimals(List<Cell> cells, Unit unit) {
        Estimate widest = cells.stream()
                .flatMap(cell -> quantity(cell).stream())
                .filter(quantity -> quantity.unit() == unit)
                .map(Cell.Estimated::estimate)
                .max(Comparator.comparingDouble(Estimate::margin))
                .orElse(Estimate.exactly(0));
        return Numbers.decimals(widest, unit);
    }

    private static Optional<Cell.Estimated> quantity(Cell cell) {
        if (cell instanceof Cell.Plain plain) {
            return Optional.of(new Cell.Measured(Estimate.exactly(plain.value()), plain.unit()));
        }
        return cell instanceof Cell.Estimated estimated ? Optional.of(estimated) : Optional.empty();
    }

    private static Entry entry(Cell cell, int rateDecimals, int amountDecimals) {
        if (cell instanceof Cell.Text text) {
            return new Entry(text.text(), "");
        }
        if (cell instanceof Cell.Count count) {
            return new Entry(Numbers.count(count.count()), "");
        }
        if (cell instanceof Cell.Bar bar) {
            return new Entry("", "", Math.max(0, Math.min(1, bar.share())));
        }
        Cell.Estimated quantity = quantity(cell).orElseThrow();
        Unit unit = quantity.unit();
        double value = quantity.estimate().value();
        int decimals = unit == Unit.RATE ? rateDecimals : amountDecimals;
        String margin = Numbers.margin(quantity.estimate(), unit, decimals);
        return cell instanceof Cell.Difference
                ? new Entry(Numbers.signed(value, unit, decimals), margin + (unit == Unit.RATE ? " pts" : ""))
                : new Entry(Numbers.plain(value, unit, decimals), margin);
    }
}
