package fulcrum.analysis.price;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.variant.LabelColumn;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Label;
import fulcrum.spreadsheet.Roster;
import fulcrum.spreadsheet.Spreadsheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.Precision;

/** A price list in words, tables and a chart. */
public final class PriceReport {
    private static final int MOST_NAMED = 3;
    private static final int SHEET_DECIMALS = 3;
    private static final int MOST_BARS = 40;

    /** A metric this near to 0% or 100% hardly moves, whatever is changed. */
    private static final double LOPSIDED = 0.02;

    private final PriceList list;
    private final Optional<LabelColumn> labels;
    private final Optional<FairPrices> rate;

    /** The positions of the items that have a price, from the least move to the greatest. */
    private final List<Integer> priced;

    public PriceReport(PriceList list, Optional<LabelColumn> labels) {
        this.list = list;
        this.labels = labels;
        priced = IntStream.range(0, list.items().size())
                .filter(item -> list.prices().get(item).figure().isPresent())
                .boxed()
                .sorted(Comparator.comparingDouble(item -> move(item).value()))
                .toList();
        List<Integer> both =
                priced.stream().filter(item -> listed(item).isPresent()).toList();
        rate = FairPrices.fit(
                both.stream().map(this::move).toList(),
                both.stream().mapToDouble(item -> listed(item).orElseThrow()).toArray());
    }

    /** Found before anything is played, so that a wrong label is refused at once. */
    public static LabelColumn labels(Scenario scenario, String label, List<Item> items) {
        return LabelColumn.find(scenario, label, items.stream().map(Item::row).toList())
                .orElseThrow(() -> LabelColumn.missing(scenario, label));
    }

    public Result result() {
        String lead = sentence() + labels.map(column -> " " + deals(column)).orElse("");
        Result.Builder result = Results.about(list.scenario(), list.basis()).lead(lead);
        double target = list.target().value();
        if (list.metric().gauge().rate() && Math.min(target, 1 - target) < LOPSIDED) {
            result.note(list.metric().name() + " is " + Numbers.rate(list.target())
                    + " as the file stands. Prices say more in a closer fight.");
        }
        result.notes(unpriced());
        if (!priced.isEmpty()) {
            List<Block> blocks = new ArrayList<>(List.of(table(), Block.paragraph(method())));
            if (priced.size() > 1 && priced.size() <= MOST_BARS) {
                blocks.add(chart(lead).asDetail());
            }
            result.section(new Section("Prices", blocks));
        }
        ResultTable.Builder data =
                ResultTable.titled("Price list", withFigures(List.of("change"), "price", "low", "high"));
        for (int item = 0; item < list.items().size(); item++) {
            data.row(withFigures(List.of(Cell.text(label(item))), item));
        }
        return result.build(data.build());
    }

    /** The designer's own sheet with the prices beside its rows, if the changes are rows of one. */
    public Optional<ResultTable> sheet() {
        Map<String, Integer> byRow = new HashMap<>();
        for (int item = 0; item < list.items().size(); item++) {
            byRow.putIfAbsent(Words.key(list.items().get(item).row()), item);
        }
        ToLongFunction<Roster> matches = roster -> roster.entries().stream()
                .filter(row -> byRow.containsKey(row.name().key()))
                .count();
        return list.scenario().rosters().all().stream()
                .filter(roster -> matches.applyAsLong(roster) > 0)
                .max(Comparator.comparingLong(matches))
                .map(roster -> sheet(roster, byRow));
    }

    private ResultTable sheet(Roster roster, Map<String, Integer> byRow) {
        int[] used = roster.sheet().usedColumns();
        Function<Spreadsheet.Row, List<String>> own =
                row -> IntStream.of(used).mapToObj(row.cells()::get).toList();
        String price = "price in " + list.currency();
        List<String> columns = withFigures(own.apply(roster.sheet().header()), price, "low", "high");
        ResultTable.Builder table = ResultTable.titled("Price list", columns);
        for (Roster.Entry row : roster.entries()) {
            List<Cell> cells = new ArrayList<>(
                    own.apply(row.row()).stream().map(Cell::text).toList());
            Integer item = byRow.get(row.name().key());
            cells.addAll(
                    item == null
                            ? Collections.nCopies(columns.size() - cells.size(), Cell.BLANK)
                            : withFigures(List.of(), item));
            table.row(cells.stream().map(PriceReport::rounded).toList());
        }
        return table.build();
    }

    private static Cell rounded(Cell cell) {
        return cell instanceof Cell.Plain plain ? Cell.amount(Precision.round(plain.value(), SHEET_DECIMALS)) : cell;
    }

    private List<String> withFigures(List<String> leading, String... figures) {
        return Stream.of(
                        leading.stream(),
                        Stream.of(figures),
                        labels.stream().flatMap(column -> Stream.of("fair " + column.heading(), "deal")))
                .flatMap(names -> names)
                .toList();
    }

    private List<Cell> withFigures(List<Cell> leading, int item) {
        List<Cell> cells = new ArrayList<>(leading);
        Optional<Estimate> move = list.prices().get(item).figure();
        cells.addAll(move.map(found ->
                        List.of(Cell.amount(found.value()), Cell.amount(found.low()), Cell.amount(found.high())))
                .orElse(List.of(Cell.BLANK, Cell.BLANK, Cell.BLANK)));
        if (labels.isPresent()) {
            cells.add(fair(item).map(fair -> Cell.amount(fair.value())).orElse(Cell.BLANK));
            cells.add(Cell.text(deal(item).map(Words::of).orElse("")));
        }
        return cells;
    }

    private String sentence() {
        if (priced.isEmpty()) {
            return list.items().size() == 1
                    ? unpriced().get(0)
                    : "None of these has a price in " + list.currency() + ".";
        }
        String keep = "To keep " + list.metric().name() + " at "
                + Numbers.estimate(list.target(), Measurement.unit(list.metric()));
        int least = priced.get(0);
        int most = priced.get(priced.size() - 1);
        int without = list.items().size() - priced.size();
        String told = priced.size() == 1
                ? keep + " with " + label(least) + ", " + list.currency() + " must move by " + moved(least) + "."
                : keep + ", " + list.currency() + " must move by between " + moved(least) + " (" + label(least)
                        + ") and " + moved(most) + " (" + label(most) + ").";
        return told + (without == 0 ? "" : " No price was found for " + Numbers.count(without, "other") + ".");
    }

    private String deals(LabelColumn column) {
        if (rate.isEmpty()) {
            return "No fair " + column.heading() + " is given: that takes three or more whose listed "
                    + column.heading() + " is a number, and broadly follows their worth.";
        }
        String told = named(FairPrices.Deal.BARGAIN, "Bargains") + named(FairPrices.Deal.TRAP, "Traps");
        return told.isEmpty() ? "Every listed " + column.heading() + " is near the fair one." : told.strip();
    }

    private String named(FairPrices.Deal deal, String heading) {
        List<String> names = priced.stream()
                .filter(item -> deal(item).equals(Optional.of(deal)))
                .sorted(Comparator.comparingDouble(item -> -Math.abs(
                        fair(item).orElseThrow().value() - listed(item).orElseThrow())))
                .map(item -> list.items().get(item).row())
                .toList();
        String more = names.size() > MOST_NAMED ? "; and " + (names.size() - MOST_NAMED) + " more" : "";
        return names.isEmpty()
                ? ""
                : heading + ": " + names.stream().limit(MOST_NAMED).collect(Collectors.joining("; ")) + more + ". ";
    }

    /** A line for each reason. */
    private List<String> unpriced() {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        for (int item = 0; item < list.items().size(); item++) {
            if (list.prices().get(item) instanceof Price.None none) {
                byReason.computeIfAbsent(none.why(), unused -> new ArrayList<>())
                        .add(label(item));
            }
        }
        return byReason.entrySet().stream()
                .map(reason -> "No price for " + Words.listed(reason.getValue()) + ": " + reason.getKey() + ".")
                .toList();
    }

    private String method() {
        return "A price is how far " + list.currency() + " must move to undo the change."
                + rate.map(fair -> " A fair " + labels.orElseThrow().heading() + " is at the list's own going rate, of "
                                + Numbers.plain(Math.abs(fair.rate().slope()), Unit.AMOUNT) + " for a point of "
                                + list.currency() + ".")
                        .orElse("");
    }

    private ResultTable table() {
        List<String> columns = new ArrayList<>(List.of("Change", "Price", list.currency() + " then"));
        labels.ifPresent(column -> columns.addAll(List.of("Listed", "Fair", "Deal")));
        ResultTable.Builder table = ResultTable.titled("Prices", columns);
        for (int item : priced) {
            OptionalDouble start = ((Price.Found) list.prices().get(item)).start();
            List<Cell> row = new ArrayList<>(List.of(
                    Cell.text(label(item)),
                    Cell.difference(move(item), Unit.AMOUNT),
                    start.isPresent()
                            ? Cell.amount(start.getAsDouble() + move(item).value())
                            : Cell.BLANK));
            labels.ifPresent(column -> row.addAll(List.of(
                    column.cell(item),
                    Cell.of(fair(item), Unit.AMOUNT),
                    Cell.text(deal(item).map(Words::of).orElse("")))));
            table.row(row);
        }
        return table.build();
    }

    private Chart chart(String alt) {
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "What undoes each change")
                .categories("Change")
                .values("Move in " + list.currency(), Unit.AMOUNT)
                .reference(0);
        priced.forEach(item -> chart.add(label(item), move(item)));
        return chart.build(alt);
    }

    private String label(int item) {
        return list.items().get(item).label();
    }

    private Estimate move(int item) {
        return list.prices().get(item).figure().orElseThrow();
    }

    private String moved(int item) {
        return Numbers.difference(move(item), Unit.AMOUNT);
    }

    private OptionalDouble listed(int item) {
        return labels.flatMap(column -> column.labels().get(item))
                .map(Label::number)
                .orElse(OptionalDouble.empty());
    }

    private Optional<Estimate> fair(int item) {
        return rate.flatMap(fair -> list.prices().get(item).figure().map(fair::of));
    }

    private Optional<FairPrices.Deal> deal(int item) {
        return fair(item)
                .filter(fair -> listed(item).isPresent())
                .map(fair -> FairPrices.deal(fair, listed(item).orElseThrow()));
    }
}
