package fulcrum.analysis.balance;

import com.google.common.collect.Lists;
import fulcrum.analysis.OutcomeOdds;
import fulcrum.analysis.OutcomeOdds.Outcome;
import fulcrum.dice.Progress;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.game.Study;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of a game's studies of its own dice, worked out exactly, as a table and charts. */
final class SideStudy {
    /** More distributions than this cannot be told apart in one chart. */
    private static final int MOST_DISTRIBUTIONS = 120;

    private static final int MOST_SERIES = 12;
    private static final int MOST_POINTS = 60;

    /** Rarer tails would draw as nothing, and squeeze the rest. */
    private static final double TAIL = 1e-4;

    private record Square(List<String> labels, OutcomeOdds odds) {
        /** On the first of two axes; otherwise empty. */
        String row() {
            return labels.size() == 2 ? labels.get(0) : "";
        }

        /** On the last axis, if there is one. */
        String column() {
            return labels.isEmpty() ? "" : labels.get(labels.size() - 1);
        }

        Estimate mean() {
            return Estimate.exactly(odds.mean());
        }
    }

    private final Study study;
    private final List<Square> squares;
    private final String rows;
    private final String columns;

    private SideStudy(Study study, List<Square> squares) {
        this.study = study;
        this.squares = squares;
        List<String> axes = study.axes();
        rows = axes.size() == 2 ? axes.get(0) : "";
        columns = axes.isEmpty() ? "" : axes.get(axes.size() - 1);
    }

    /** @throws CancellationException if it is stopped, since half a grid shows nothing */
    static List<Block> of(Study study, Progress progress) {
        if (study.cases().isEmpty()) {
            return List.of(Block.paragraph(study.title() + ": there is no case to study under these settings."));
        }
        try {
            List<Square> squares = study.cases().stream()
                    .map(one -> new Square(
                            one.labels(), OutcomeOdds.of(one.experiment().get(), progress)))
                    .toList();
            return new SideStudy(study, squares).blocks();
        } catch (TooManyStates tooLarge) {
            return List.of(Block.paragraph(
                    study.title() + ": this is too large to work out exactly. Study fewer dice at a time."));
        }
    }

    private List<Block> blocks() {
        if (!squares.stream().allMatch(square -> square.odds().isNumeric())) {
            List<Outcome> outcomes =
                    OutcomeOdds.outcomesOf(squares.stream().map(Square::odds).toList());
            return List.of(
                    shares(outcomes),
                    table(
                            outcomes.stream().map(Outcome::label).toList(),
                            odds -> outcomes.stream()
                                    .map(one -> Cell.rate(odds.chance(one)))
                                    .toList()));
        } else if (study.outcome().rate()) {
            return List.of(
                    means(),
                    rows.isEmpty() ? table(List.of("Chance"), odds -> List.of(Cell.rate(odds.mean()))) : grid());
        }
        List<Block> blocks = new ArrayList<>();
        if (!columns.isEmpty()) {
            blocks.add(means());
        }
        if (squares.size() <= MOST_DISTRIBUTIONS) {
            blocks.add(distributions());
        }
        blocks.add(table(Spreads.COLUMNS, SideStudy::summary));
        return blocks;
    }

    private Unit unit() {
        return study.outcome().rate() ? Unit.RATE : Unit.AMOUNT;
    }

    private Chart means() {
        Chart.Builder chart = Chart.of(rows.isEmpty() ? Chart.Kind.BARS : Chart.Kind.HEAT_MAP, study.title())
                .categories(columns)
                .series(rows)
                .values(Words.capitalised(study.outcome().meaning()), unit());
        squares.forEach(
                square -> chart.add(square.row(), rows.isEmpty() ? bar(square) : square.column(), square.mean()));
        Comparator<Square> byMean =
                Comparator.comparingDouble(square -> square.odds().mean());
        return chart.build(study.title() + ": "
                + (squares.size() == 1 ? "" : "from " + said(Collections.min(squares, byMean)) + " to ")
                + said(Collections.max(squares, byMean)) + ", exactly.");
    }

    /** A chart of bars has no title along them. */
    private String bar(Square square) {
        return columns.isEmpty() ? study.title() : columns + " " + square.column();
    }

    private String said(Square square) {
        String where = IntStream.range(0, square.labels().size())
                .mapToObj(i -> study.axes().get(i) + " " + square.labels().get(i))
                .collect(Collectors.joining(", "));
        return Numbers.estimate(square.mean(), unit()) + (where.isEmpty() ? "" : " (" + where + ")");
    }

    /** For words: a bar for each, in a panel for each row. */
    private Chart shares(List<Outcome> outcomes) {
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, study.title())
                .categories(columns.isEmpty() ? "Result" : columns)
                .series("Result")
                .values("Chance", Unit.RATE);
        for (Square square : squares) {
            chart.panel(rows, square.row());
            for (Outcome outcome : outcomes) {
                Estimate chance = Estimate.exactly(square.odds().chance(outcome));
                if (columns.isEmpty()) {
                    chart.add(outcome.label(), chance);
                } else {
                    chart.add(outcome.label(), bar(square), chance);
                }
            }
        }
        return chart.build(study.title() + ": the exact chance of each result.");
    }

    /** A panel for each column, with the rows side by side in it; or with one short axis, a single panel. */
    private Chart distributions() {
        double least = squares.stream().mapToDouble(one -> end(one, TAIL)).min().orElseThrow();
        double most =
                squares.stream().mapToDouble(one -> end(one, 1 - TAIL)).max().orElseThrow();
        List<Outcome> shown = OutcomeOdds.outcomesOf(
                        squares.stream().map(Square::odds).toList())
                .stream()
                .filter(one ->
                        one.number().orElseThrow() >= least && one.number().orElseThrow() <= most)
                .toList();
        List<List<Outcome>> bands = Lists.partition(shown, (shown.size() + MOST_POINTS - 1) / MOST_POINTS);
        boolean together = rows.isEmpty() && squares.size() <= MOST_SERIES;
        String name = Words.capitalised(study.outcome().name());
        Chart.Builder chart = Chart.of(Chart.Kind.DISTRIBUTION, study.title() + ": distribution")
                .categories(bands.size() == shown.size() ? name : name + ", in bands from each number")
                .series(together ? columns : rows)
                .values("Chance", Unit.RATE);
        for (Square square : squares) {
            chart.panel(columns, together ? "" : square.column());
            bands.forEach(band -> chart.add(
                    together ? square.column() : square.row(),
                    band.get(0).label(),
                    Estimate.exactly(Math.min(
                            1, band.stream().mapToDouble(square.odds()::chance).sum()))));
        }
        return chart.build(study.title() + ": the exact chance of each result.");
    }

    private static double end(Square square, double share) {
        return square.odds().percentile(share).number().orElseThrow();
    }

    private static List<Cell> summary(OutcomeOdds odds) {
        return Stream.concat(
                        Stream.of(Cell.amount(odds.mean()), Cell.amount(odds.standardDeviation())),
                        Stream.of(0.1, 0.5, 0.9).map(odds::percentile).map(SideStudy::cell))
                .toList();
    }

    private static Cell cell(Outcome outcome) {
        double number = outcome.number().orElseThrow();
        return outcome.isWhole() ? Cell.count((long) number) : Cell.amount(number);
    }

    /** A row for each case. */
    private ResultTable table(List<String> headings, Function<OutcomeOdds, List<Cell>> cells) {
        ResultTable.Builder table = ResultTable.titled(
                study.title() + ": table",
                Stream.concat(study.axes().stream(), headings.stream()).toList());
        squares.forEach(square ->
                table.row(Stream.concat(square.labels().stream().map(Cell::text), cells.apply(square.odds()).stream())
                        .toList()));
        return table.build();
    }

    /** A second axis may depend on the first, and then some cells are blank. */
    private ResultTable grid() {
        List<String> across = squares.stream().map(Square::column).distinct().toList();
        Map<String, List<Cell>> lines = new LinkedHashMap<>();
        for (Square square : squares) {
            lines.computeIfAbsent(
                            square.row(), unused -> new ArrayList<>(Collections.nCopies(across.size(), Cell.BLANK)))
                    .set(
                            across.indexOf(square.column()),
                            Cell.rate(square.odds().mean()));
        }
        ResultTable.Builder table = ResultTable.titled(
                study.title() + ": table",
                Stream.concat(Stream.of(rows + " \\ " + columns), across.stream())
                        .toList());
        lines.forEach((row, cells) -> table.row(
                Stream.concat(Stream.of(Cell.text(row)), cells.stream()).toList()));
        return table.build();
    }
}
