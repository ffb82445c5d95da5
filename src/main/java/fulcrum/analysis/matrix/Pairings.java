package fulcrum.analysis.matrix;

import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Contender;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.game.Substitution;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Map;

/**
 * Each row in the first side's place, against each column in the second's. Cells are numbered row by row.
 *
 * @param staged the scenario with a name for each of the two places
 */
public record Pairings(
        Scenario scenario,
        Scenario staged,
        String rowPlace,
        String columnPlace,
        List<Contender> rows,
        List<Contender> columns) {
    public static final int MOST_CELLS = 400_000;

    public static Pairings of(Scenario scenario, List<Contender> rows, List<Contender> columns) {
        long cells = (long) rows.size() * columns.size();
        if (cells > MOST_CELLS) {
            throw new Refusal("This matrix has " + Numbers.count(cells, "cell") + ", and the limit is "
                    + Numbers.count(MOST_CELLS) + ". Take a few as the columns, to stand for the field.");
        }
        Substitution first = Substitution.ofSide(scenario, 0);
        Substitution second = Substitution.ofSide(first.scenario(), 1);
        if (first.place().equals(second.place())) {
            throw new Refusal("The two sides of the file's first conflict must be different characters.");
        }
        return new Pairings(scenario, second.scenario(), first.place(), second.place(), rows, columns);
    }

    public int size() {
        return rows.size() * columns.size();
    }

    /** The trials for each cell, unless the designer says otherwise. */
    public long usualTrials() {
        return size() <= 100 ? 100_000 : size() <= 2_500 ? 16_384 : 4_096;
    }

    /** Whether the same contenders are down the side and across the top. */
    boolean isRoundRobin() {
        return rows.equals(columns);
    }

    Scenario scenario(int cell) {
        return Substitution.together(
                staged,
                Map.of(rowPlace, rows.get(cell / columns.size()), columnPlace, columns.get(cell % columns.size())));
    }

    String label(int cell) {
        return rows.get(cell / columns.size()).name() + " against "
                + columns.get(cell % columns.size()).name();
    }

    /** Reads {@code score} or {@code row.score}, {@code column.removed}, or any metric of the file. */
    public Measured metric(String typed) {
        String key = Words.key(typed);
        String full = key.startsWith("column.")
                ? columnPlace + key.substring("column".length())
                : key.startsWith("row.") ? rowPlace + key.substring("row".length()) : key;
        Scenario first = Outcome.of(() -> scenario(0)).value().orElse(staged);
        return Outcome.of(() -> first.metric(rowPlace + "." + full)).value().orElseGet(() -> first.metric(full));
    }

    /** As results call it, since the file's own characters do not play. */
    String name(Measured metric) {
        String whose = metric.subject().equals(rowPlace)
                ? "the row's "
                : metric.subject().equals(columnPlace) ? "the column's " : "";
        return whose.isEmpty() ? metric.name() : whose + metric.gauge().name();
    }
}
