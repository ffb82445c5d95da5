package fulcrum.analysis.odds;

import fulcrum.analysis.odds.Bands.Band;
import fulcrum.dice.Distribution;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How the results of one or more rolls are spread, in tables with bars and in charts. */
final class SpreadSection {
    private static final int MOST_ROWS = 45;
    private static final int MOST_POINTS = 300;
    private static final int MOST_ROLLS_WITH_BARS = 3;
    private static final String CHANCE = "Chance of each result";
    private static final String AT_LEAST = "Chance of at least each result";

    private final List<RollOdds> rolls;
    private final List<Band> rows;
    private final Bands points;

    SpreadSection(List<RollOdds> rolls) {
        this.rolls = rolls;
        List<Distribution> exact =
                rolls.stream().map(odds -> odds.chances().exact()).toList();
        rows = rows(Bands.of(exact, MOST_ROWS).bands(), exact);
        points = Bands.of(exact, MOST_POINTS);
    }

    /** Every result belongs to a row: the first and the last take in the tails. */
    private static List<Band> rows(List<Band> bands, List<Distribution> rolls) {
        int least = rolls.stream().mapToInt(Distribution::min).min().orElseThrow();
        int greatest = rolls.stream().mapToInt(Distribution::max).max().orElseThrow();
        List<Chances> odds = rolls.stream().map(Chances::exactly).toList();
        List<Band> rows = new ArrayList<>();
        for (Band band : bands) {
            boolean lowTail = rows.isEmpty() && least < band.least();
            boolean highTail = band.equals(bands.get(bands.size() - 1)) && greatest > band.greatest();
            Band row = new Band(
                    lowTail ? Integer.MIN_VALUE : Math.max(least, band.least()),
                    highTail ? Integer.MAX_VALUE : Math.min(greatest, band.greatest()));
            if (odds.stream().anyMatch(chances -> within(chances, row).value() > 0)) {
                rows.add(row);
            }
        }
        return rows;
    }

    List<Section> sections() {
        Block chances =
                chart(Chart.Kind.DISTRIBUTION, CHANCE, SpreadSection::within).asDetail();
        Block atLeast =
                chart(Chart.Kind.LINES, AT_LEAST, SpreadSection::reaching).asDetail();
        if (rolls.size() == 1) {
            return List.of(
                    Section.of("Results", chances, atLeast, alone(rolls.get(0).chances())));
        }
        return List.of(
                Section.of("Results", chances, sideBySide("Results", SpreadSection::label, SpreadSection::within)),
                Section.of(
                        "At least",
                        atLeast,
                        sideBySide("At least", SpreadSection::floorLabel, SpreadSection::reaching)));
    }

    private ResultTable alone(Chances chances) {
        double longest = longest(SpreadSection::within);
        ResultTable.Builder table = ResultTable.titled("Results", "Result", "Chance", "At least", "");
        for (Band row : rows) {
            Estimate chance = within(chances, row);
            table.row(
                    Cell.text(label(row)),
                    Cell.of(chance, Unit.RATE),
                    Cell.of(reaching(chances, row), Unit.RATE),
                    Cell.bar(chance.value() / longest));
        }
        return table.build();
    }

    private ResultTable sideBySide(
            String title, Function<Band, String> label, BiFunction<Chances, Band, Estimate> question) {
        boolean bars = rolls.size() <= MOST_ROLLS_WITH_BARS;
        double longest = longest(question);
        List<String> columns = new ArrayList<>(List.of("Result"));
        rolls.forEach(odds -> columns.addAll(bars ? List.of(odds.name(), "") : List.of(odds.name())));
        ResultTable.Builder table = ResultTable.titled(title, columns);
        for (Band row : rows) {
            List<Cell> cells = new ArrayList<>(List.of(Cell.text(label.apply(row))));
            for (RollOdds odds : rolls) {
                Estimate answer = question.apply(odds.chances(), row);
                cells.add(Cell.of(answer, Unit.RATE));
                if (bars) {
                    cells.add(Cell.bar(answer.value() / longest));
                }
            }
            table.row(cells);
        }
        return table.build();
    }

    private Chart chart(Chart.Kind kind, String title, BiFunction<Chances, Band, Estimate> question) {
        boolean banded = points.width() > 1 && kind == Chart.Kind.DISTRIBUTION;
        Chart.Builder chart = Chart.of(kind, title)
                .categories(banded ? "Result, in bands of " + points.width() : "Result")
                .series("Roll")
                .values("Chance", Unit.RATE);
        for (RollOdds odds : rolls) {
            for (Band band : points.bands()) {
                chart.add(odds.name(), Integer.toString(band.least()), question.apply(odds.chances(), band));
            }
        }
        return chart.build(title + " for "
                + String.join(" and ", rolls.stream().map(RollOdds::name).toList()) + ".");
    }

    private double longest(BiFunction<Chances, Band, Estimate> question) {
        return rolls.stream()
                .flatMap(odds -> rows.stream().map(row -> question.apply(odds.chances(), row)))
                .mapToDouble(Estimate::value)
                .max()
                .orElseThrow();
    }

    private static Estimate within(Chances chances, Band band) {
        return chances.between(band.least(), band.greatest());
    }

    private static Estimate reaching(Chances chances, Band band) {
        return chances.atLeast(band.least());
    }

    private static String label(Band row) {
        if (row.least() == Integer.MIN_VALUE) {
            return row.greatest() == Integer.MAX_VALUE ? "any" : "<" + (row.greatest() + 1);
        }
        if (row.greatest() == Integer.MAX_VALUE) {
            return row.least() + "+";
        }
        return row.least() + (row.greatest() > row.least() ? ".." + row.greatest() : "");
    }

    private static String floorLabel(Band row) {
        return row.least() == Integer.MIN_VALUE ? "any" : Integer.toString(row.least());
    }
}
