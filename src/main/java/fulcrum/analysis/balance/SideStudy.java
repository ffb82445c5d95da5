package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Histogram;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Sample;
import fulcrum.analysis.odds.Fit;
import fulcrum.analysis.variant.Batch;
import fulcrum.dice.Distribution;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Study;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Table;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;

/** One of a game's studies of its own dice, played cell by cell and set beside the theory where there is one. */
final class SideStudy {
    /** A rate is one roll or two; an amount may be a whole fight. */
    private static final long TRIALS_FOR_RATES = 20_000_000;

    private static final long TRIALS_FOR_AMOUNTS = 4_000_000;
    private static final long FEWEST_IN_A_CELL = 10_000;
    private static final long MOST_IN_A_CELL = 250_000;

    /** The chance that sound dice fail the check anywhere in the study. */
    private static final double FALSE_ALARM = 0.001;

    private record Square(String row, String column, Estimate value, Histogram outcomes, Optional<Fit> fit) {}

    private final Study study;
    private final Measured outcome;
    private final List<Square> squares = new ArrayList<>();

    private SideStudy(Study study) {
        this.study = study;
        outcome = new Measured(Measured.ALL, study.outcome());
    }

    static long trials(Study study) {
        return cells(study) * trialsInACell(study);
    }

    /** @throws CancellationException if it is stopped, since half a grid shows nothing */
    static List<Block> play(Study study, Effort effort) {
        SideStudy played = new SideStudy(study);
        for (int row = 0; row < study.rows().labels().size(); row++) {
            for (int column = 0; column < study.columns().labels().size(); column++) {
                // Each cell has luck of its own, so that the cells' errors are independent.
                played.play(row, column, Batch.stream(effort, played.squares.size()));
            }
        }
        return played.blocks();
    }

    private static long cells(Study study) {
        return (long) study.rows().labels().size() * study.columns().labels().size();
    }

    private static long trialsInACell(Study study) {
        long inAll = study.outcome().rate() ? TRIALS_FOR_RATES : TRIALS_FOR_AMOUNTS;
        long share = inAll / cells(study) / FEWEST_IN_A_CELL * FEWEST_IN_A_CELL;
        return Math.max(FEWEST_IN_A_CELL, Math.min(MOST_IN_A_CELL, share));
    }

    private void play(int row, int column, Effort effort) {
        Compiled compiled = new Compiled(study.program(row, column), List.of(outcome), Map.of(), List.of(), Map.of());
        Sample sample = Sample.of(compiled, trialsInACell(study), effort);
        if (sample.basis().partial()) {
            throw new CancellationException();
        }
        Histogram outcomes = Histogram.of(sample, Study.OUTCOME);
        squares.add(new Square(
                study.rows().labels().get(row),
                study.columns().labels().get(column),
                study.outcome().rate() ? outcomes.share(1) : outcomes.mean(),
                outcomes,
                study.theory().expected(row, column).map(expected -> fit(outcomes, expected))));
    }

    private static Fit fit(Histogram seen, Distribution expected) {
        long[] values = LongStream.rangeClosed(
                        Math.min(seen.min(), expected.min()), Math.max(seen.max(), expected.max()))
                .toArray();
        return Fit.of(
                LongStream.of(values)
                        .map(value -> Math.round(seen.count(value)))
                        .toArray(),
                LongStream.of(values).mapToDouble(expected::chance).toArray());
    }

    private List<Block> blocks() {
        List<Fit> fits = squares.stream()
                .flatMap(square -> square.fit().stream())
                .filter(Fit::tested)
                .toList();
        List<Block> blocks = new ArrayList<>(List.of(heatMap()));
        blocks.add(Block.paragraph(Numbers.count(trialsInACell(study), "trial") + " in each cell." + agreement(fits)));
        if (!fits.isEmpty()) {
            blocks.add(distributions());
            blocks.add(summary());
        }
        return blocks;
    }

    private static String agreement(List<Fit> fits) {
        return fits.stream()
                .map(Fit::p)
                .min(Comparator.naturalOrder())
                .map(least -> (least * fits.size() >= FALSE_ALARM
                                ? " All " + fits.size() + " distributions agree with the exact odds"
                                : " These do NOT all agree with the exact odds, which points to a fault")
                        + " (chi-square; the smallest p is " + Numbers.plain(least, Unit.AMOUNT, 4) + ").")
                .orElse("");
    }

    private Chart heatMap() {
        Unit unit = Measurement.unit(outcome);

        Chart.Builder chart = Chart.of(Chart.Kind.HEAT_MAP, study.title())
                .categories(study.columns().title())
                .series(study.rows().title())
                .values(Words.capitalised(study.outcome().meaning()), unit);
        squares.forEach(square -> chart.add(square.row(), square.column(), square.value()));
        Comparator<Square> byValue =
                Comparator.comparingDouble(square -> square.value().value());
        return chart.build(
                study.title() + ": from " + said(squares.stream().min(byValue).orElseThrow()) + " to "
                        + said(squares.stream().max(byValue).orElseThrow()) + ".");
    }

    private String said(Square square) {
        return Numbers.estimate(square.value(), Measurement.unit(outcome)) + " ("
                + study.rows().title() + " " + square.row() + ", "
                + study.columns().title() + " " + square.column() + ")";
    }

    /** A panel for each column, with the rows side by side in it. */
    private Chart distributions() {
        Spreads.Span span =
                Spreads.Span.of(squares.stream().map(Square::outcomes).toList());
        Chart.Builder chart = Chart.of(Chart.Kind.DISTRIBUTION, study.title() + ": distributions")
                .categories(span.axis(study.outcome().name()))
                .series(study.rows().title())
                .values("Share", Unit.RATE);
        for (String column : study.columns().labels()) {
            Map<String, Histogram> rows = new LinkedHashMap<>();
            squares.stream()
                    .filter(one -> one.column().equals(column))
                    .forEach(one -> rows.put(one.row(), one.outcomes()));
            span.plot(chart.panel(study.columns().title(), column), rows);
        }
        return chart.build("The distribution of " + study.outcome().name() + " for each "
                + study.rows().title() + ", in a panel for each "
                + study.columns().title() + ".");
    }

    private Table summary() {
        List<String> columns =
                new ArrayList<>(List.of(study.rows().title(), study.columns().title()));
        columns.addAll(Spreads.COLUMNS);
        columns.addAll(List.of("Chi-square", "Degrees", "p"));
        Table.Builder table = Table.titled(study.title() + ": summary", columns);
        for (Square square : squares) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(square.row()), Cell.text(square.column())));
            row.addAll(Spreads.summary(square.outcomes()));
            row.addAll(square.fit()
                    .filter(Fit::tested)
                    .map(fit -> List.of(Cell.amount(fit.chiSquare()), Cell.count(fit.degrees()), Cell.amount(fit.p())))
                    .orElse(List.of(Cell.BLANK, Cell.BLANK, Cell.BLANK)));
            table.row(row);
        }
        return table.build();
    }
}
