package fulcrum.analysis.odds;

import fulcrum.analysis.OutcomeOdds;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The results of calculations that give words or fractions. Each roll's odds are of positions among the outcomes. */
record NamedOutcomes(List<OutcomeOdds.Outcome> outcomes, List<RollOdds> rolls) {
    private static final int MOST_ROWS = 45;
    private static final int MOST_IN_A_SENTENCE = 6;

    /** Neighbouring outcomes that share a row, by their positions. */
    private record Row(String label, int first, int last) {}

    boolean areNumbers() {
        return outcomes.stream().allMatch(outcome -> outcome.number().isPresent());
    }

    Cell cell(int position) {
        OutcomeOdds.Outcome outcome = outcomes.get(position);
        return outcome.number().isPresent() ? Cell.amount(outcome.number().getAsDouble()) : Cell.text(outcome.label());
    }

    String lead() {
        return rolls.stream()
                .map(odds -> (rolls.size() == 1 ? "It" : odds.name()) + describe(odds.chances()) + ".")
                .collect(Collectors.joining(" "));
    }

    List<Section> sections() {
        List<Row> rows = rows();
        boolean alone = rolls.size() == 1;
        List<String> columns = new ArrayList<>(List.of("Result"));
        rolls.forEach(odds -> columns.addAll(List.of(alone ? "Chance" : odds.name(), "")));
        ResultTable.Builder table = ResultTable.titled("Results", columns);
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Chance of each result")
                .categories("Result")
                .series("Roll")
                .values("Chance", Unit.RATE);
        double longest = rolls.stream()
                .flatMap(odds -> rows.stream().map(row -> odds.chances().between(row.first(), row.last())))
                .mapToDouble(Estimate::value)
                .max()
                .orElseThrow();
        for (Row row : rows) {
            List<Cell> cells = new ArrayList<>(List.of(Cell.text(row.label())));
            for (RollOdds odds : rolls) {
                Estimate chance = odds.chances().between(row.first(), row.last());
                cells.addAll(List.of(Cell.of(chance, Unit.RATE), Cell.bar(chance.value() / longest)));
                chart.add(alone ? "" : odds.name(), row.label(), chance);
            }
            table.row(cells);
        }
        return List.of(Section.of("Results", chart.build(lead()).asDetail(), table.build()));
    }

    /** Many numbers share rows; words never do. */
    private List<Row> rows() {
        int numbers =
                (int) outcomes.stream().filter(one -> one.number().isPresent()).count();
        int width = Math.max(1, (numbers + MOST_ROWS - 1) / MOST_ROWS);
        List<Row> rows = new ArrayList<>();
        for (int first = 0;
                first < outcomes.size();
                first = rows.get(rows.size() - 1).last() + 1) {
            int last = first < numbers ? Math.min(numbers, first + width) - 1 : first;
            rows.add(new Row(label(first) + (last > first ? " to " + label(last) : ""), first, last));
        }
        return rows;
    }

    private String describe(Chances chances) {
        if (chances.exact()
                .outcomes()
                .allMatch(position -> outcomes.get(position).number().isPresent())) {
            Estimate mean =
                    chances.mean(position -> outcomes.get(position).number().orElseThrow());
            return " averages " + Numbers.estimate(mean, Unit.AMOUNT);
        }
        List<Integer> possible = chances.exact().outcomes().boxed().toList();
        if (possible.size() > MOST_IN_A_SENTENCE) {
            int likeliest = Collections.max(
                    possible, Comparator.comparingDouble(one -> chances.found().chance(one)));
            return " most often gives " + label(likeliest) + ", at " + Numbers.rate(chances.of(likeliest));
        }
        return possible.stream()
                .map(position -> label(position) + " " + Numbers.rate(chances.of(position)))
                .collect(Collectors.joining(", ", " gives ", ""));
    }

    private String label(int position) {
        return outcomes.get(position).label();
    }
}
