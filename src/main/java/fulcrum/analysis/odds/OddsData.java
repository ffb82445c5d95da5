package fulcrum.analysis.odds;

import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.ResultTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The table for programs to read: a row for every outcome of every roll, or of every contest. */
final class OddsData {
    private final ResultTable.Builder table;
    private final boolean several;

    /** Words have no order, and so no "at least". */
    private final boolean ordered;

    private OddsData(boolean rolled, boolean several, boolean ordered) {
        this.ordered = ordered;
        this.several = several;
        List<String> columns = new ArrayList<>(List.of("outcome", "probability", "at_least"));
        if (rolled) {
            columns.addAll(List.of("low", "high", "count", "exact"));
        }
        if (several) {
            columns.add("roll");
        }
        table = ResultTable.titled("Odds", columns);
    }

    static ResultTable ofRolls(List<RollOdds> rolls, Optional<NamedOutcomes> named) {
        OddsData data = new OddsData(
                rolls.get(0).chances().wasRolled(),
                rolls.size() > 1,
                named.map(NamedOutcomes::areNumbers).orElse(true));
        for (RollOdds odds : rolls) {
            Chances chances = odds.chances();
            for (int outcome : chances.exact().outcomes().toArray()) {
                Cell label = named.map(names -> names.cell(outcome)).orElse(Cell.count(outcome));
                data.row(label, outcome, chances, odds.name());
            }
        }
        return data.table.build();
    }

    static ResultTable ofContests(List<Contest> contests) {
        OddsData data = new OddsData(contests.get(0).chances().wasRolled(), contests.size() > 1, true);
        for (Contest contest : contests) {
            String name = contest.roll().text();
            data.row(Cell.text("win"), Contest.WIN, contest.chances(), name);
            data.row(Cell.text("tie"), Contest.TIE, contest.chances(), name);
            data.row(Cell.text("loss"), Contest.LOSS, contest.chances(), name);
        }
        return data.table.build();
    }

    private void row(Cell label, int outcome, Chances chances, String roll) {
        Estimate chance = chances.of(outcome);
        List<Cell> row = new ArrayList<>(List.of(
                label,
                Cell.rate(chance.value()),
                ordered ? Cell.rate(chances.atLeast(outcome).value()) : Cell.BLANK));
        if (chances.wasRolled()) {
            row.addAll(List.of(
                    Cell.rate(chance.low()),
                    Cell.rate(chance.high()),
                    Cell.count(chances.count(outcome)),
                    Cell.rate(chances.exact().chance(outcome))));
        }
        if (several) {
            row.add(Cell.text(roll));
        }
        table.row(row);
    }
}
