package fulcrum.analysis.matrix;

import fulcrum.analysis.Results;
import fulcrum.analysis.variant.LabelColumn;
import fulcrum.analysis.variant.Noise;
import fulcrum.game.Contender;
import fulcrum.game.Gauge;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A matrix in words and charts. */
public final class MatrixReport {
    private static final int MOST_COUNTERS = 10;

    /** Roughly the letters that a terminal has for a grid's columns. */
    private static final int ROOM_ACROSS = 76;

    private final Pairings pairings;
    private final Optional<LabelColumn> rowLabels;
    private final Optional<LabelColumn> columnLabels;

    /** Made before the matrix is played, so that a wrong label is refused at once. */
    public MatrixReport(Pairings pairings, Optional<String> label) {
        this.pairings = pairings;
        rowLabels = label.flatMap(name -> labels(name, pairings.rows()));
        columnLabels = label.flatMap(name -> labels(name, pairings.columns()));
        if (label.isPresent() && rowLabels.isEmpty() && columnLabels.isEmpty()) {
            throw LabelColumn.missing(pairings.scenario(), label.get());
        }
    }

    /** For when nothing but the tidy table will be read. */
    public Result dataOnly(Matrix matrix) {
        return opening(matrix).build(matrix.data());
    }

    public Result of(Matrix matrix) {
        List<Strength> rows = Strength.ofRows(matrix);
        List<Strength> columns = pairings.isRoundRobin() ? rows : Strength.ofColumns(matrix);
        List<FieldReport> fields = fields(matrix, rows, columns);
        String lead = Stream.concat(
                        Stream.of(sentence(matrix, rows)),
                        fields.stream().flatMap(field -> field.labelSentence().stream()))
                .collect(Collectors.joining(" "));
        Result.Builder result = opening(matrix).lead(lead).section(heatMap(matrix, rows, columns, lead));
        fields.forEach(field -> result.section(field.standings()));
        fields.forEach(field -> field.labelSection().ifPresent(result::section));
        if (matrix.isContest() && rows.size() > 1 && columns.size() > 1) {
            result.section(counters(Counter.in(matrix, rows)));
        }
        return result.section(matrix.faults().section()).build(matrix.data());
    }

    private Optional<LabelColumn> labels(String label, List<Contender> contenders) {
        return LabelColumn.find(
                pairings.scenario(),
                label,
                contenders.stream().map(Contender::name).toList());
    }

    private Result.Builder opening(Matrix matrix) {
        return Results.about(pairings.scenario(), matrix.basis())
                .notes(matrix.faults().notes());
    }

    private List<FieldReport> fields(Matrix matrix, List<Strength> rows, List<Strength> columns) {
        String ofRows =
                Words.capitalised(matrix.isContest() ? matrix.metric().gauge().name() : pairings.name(matrix.metric()));
        if (pairings.isRoundRobin()) {
            return List.of(new FieldReport("", ofRows, matrix.unit(), rows, rowLabels));
        }
        String ofColumns = !matrix.isContest()
                ? ofRows
                : matrix.metric().gauge().equals(Gauge.WIN) ? "Not beaten" : "Score not conceded";
        List<FieldReport> fields = new ArrayList<>();
        if (rows.size() > 1 || columns.size() == 1) {
            fields.add(new FieldReport("rows", ofRows, matrix.unit(), rows, rowLabels));
        }
        if (columns.size() > 1) {
            fields.add(new FieldReport("columns", ofColumns, matrix.unit(), columns, columnLabels));
        }
        return fields;
    }

    private String sentence(Matrix matrix, List<Strength> rows) {
        Strength top = rows.get(0);
        Strength bottom = rows.get(rows.size() - 1);
        int columns = pairings.columns().size();
        String field =
                "Against " + (columns == 1 ? pairings.columns().get(0).name() : "a field of " + Numbers.count(columns));
        String metric =
                matrix.isContest() ? "the mean " + matrix.metric().gauge().name() : pairings.name(matrix.metric());
        String leftOut = matrix.faults().count() == 0
                ? ""
                : " Left out as invalid: " + Numbers.count(matrix.faults().count()) + " of "
                        + Numbers.count(pairings.size(), "pairing") + ".";
        String highest = Numbers.estimate(top.mean(), matrix.unit()) + " for " + top.name();
        if (rows.size() == 1) {
            return field + ", " + metric + " is " + highest + "." + leftOut;
        }
        if (Noise.among(rows.size() * (rows.size() - 1.0) / 2).sign(top.mean().minus(bottom.mean())) == 0) {
            return field + ", no row differs measurably from another: " + metric + " is " + highest + "." + leftOut;
        }
        return field + ", " + metric + " runs from " + highest + " down to "
                + Numbers.estimate(bottom.mean(), matrix.unit()) + " for " + bottom.name() + "." + leftOut;
    }

    private Section heatMap(Matrix matrix, List<Strength> rows, List<Strength> columns, String alt) {
        Chart chart = HeatMap.of(matrix, rows, columns, alt);
        boolean banded = HeatMap.isBanded(rows) || HeatMap.isBanded(columns);
        int across = columns.stream()
                .mapToInt(column -> Math.max(column.name().length(), "100.0%".length()) + 2)
                .sum();
        boolean fits = !banded && across <= ROOM_ACROSS;
        double margin = matrix.cells().stream()
                .flatMap(Optional::stream)
                .mapToDouble(Estimate::margin)
                .max()
                .orElseThrow();
        Estimate widest = new Estimate(0, -margin, margin);
        String within = margin == 0
                ? ""
                : ", each within " + Numbers.margin(widest, matrix.unit(), Numbers.decimals(widest, matrix.unit()))
                        + (matrix.unit() == Unit.RATE ? " points" : "");
        String told = Words.capitalised(pairings.name(matrix.metric())) + " in "
                + Numbers.count(pairings.size(), "pairing") + within + "."
                + (banded ? " The heat map takes the mean over bands of neighbours in the standings." : "")
                + (fits ? "" : " With --out DIR, it is drawn, and grid.csv has every cell.");
        return Section.of(chart.title(), fits ? chart : chart.asDetail(), Block.paragraph(told));
    }

    private Section counters(List<Counter> counters) {
        boolean roundRobin = pairings.isRoundRobin();
        if (counters.isEmpty()) {
            return Section.of(
                    "Counters",
                    Block.paragraph(
                            roundRobin
                                    ? "None: nobody clearly beats one who stands higher."
                                    : "None: no row clearly beats a column that a stronger row loses to."));
        }
        ResultTable.Builder table = ResultTable.titled(
                "Counters",
                roundRobin
                        ? List.of("Name", "Beats", "With", "Stands lower by")
                        : List.of("Name", "Beats", "With", "Who beats", "Stands lower by"));
        for (Counter counter : counters.subList(0, Math.min(MOST_COUNTERS, counters.size()))) {
            List<Cell> row = new ArrayList<>(List.of(
                    Cell.text(counter.winner().name()),
                    Cell.text(counter.beaten()),
                    Cell.of(counter.score(), Unit.RATE)));
            if (!roundRobin) {
                row.add(Cell.text(counter.stronger().name()));
            }
            row.add(Cell.text(Numbers.points(
                    counter.stronger().mean().minus(counter.winner().mean()))));
            table.row(row);
        }
        String told = "In " + Numbers.count(counters.size(), "pairing")
                + (roundRobin
                        ? ", the one who stands lower wins."
                        : ", a row beats a column that a stronger row loses to.")
                + (counters.size() > MOST_COUNTERS ? " These are the most striking." : "");
        return Section.of("Counters", Block.paragraph(told), table.build());
    }
}
