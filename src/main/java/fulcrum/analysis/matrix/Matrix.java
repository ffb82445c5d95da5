package fulcrum.analysis.matrix;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.GridReadings;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Contender;
import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One metric, measured for every pairing.
 *
 * @param cells row by row; empty where a pairing is not a valid scenario, or has no value
 */
public record Matrix(
        Pairings pairings, Measured metric, List<Optional<Estimate>> cells, Faults faults, Provenance.Basis basis) {

    /** With this effort for each cell. Standings from part of the field would mislead, so it is all or nothing. */
    public static Matrix of(Pairings pairings, Measured metric, Effort effort) {
        List<Outcome<VariantEstimates>> outcomes = play(pairings, metric, effort);
        if (effort.watch().cancelled()) {
            throw new CancellationException();
        }
        Faults faults = new Faults();
        List<Optional<Estimate>> cells = new ArrayList<>();
        for (Outcome<VariantEstimates> outcome : outcomes) {
            int cell = cells.size();
            faults.add(() -> pairings.label(cell), outcome);
            cells.add(outcome.value().map(reading -> reading.get(metric)));
        }
        if (faults.count() == cells.size()) {
            throw faults.refusal();
        }
        return new Matrix(pairings, metric, cells, faults, VariantEstimates.basis(outcomes, effort));
    }

    private static List<Outcome<VariantEstimates>> play(Pairings pairings, Measured metric, Effort effort) {
        Game game = pairings.staged().game();
        GridReadings readings = new GridReadings(pairings.size(), pairings::scenario, List.of(metric), effort);
        Collection<List<Integer>> columns = alike(game, pairings.columns(), 1);
        for (List<Integer> rows :
                alike(game, pairings.rows(), pairings.columns().size())) {
            columns.forEach(across -> readings.share(game, List.of(rows, across)));
        }
        return readings.finish().stream()
                .map(outcome -> outcome.map(reading -> reading.having(List.of(metric))))
                .toList();
    }

    /** The offsets of their cells, for each set of contenders that can share a program. */
    private static Collection<List<Integer>> alike(Game game, List<Contender> contenders, int stride) {
        return IntStream.range(0, contenders.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        position -> contenders.get(position).structure(game),
                        LinkedHashMap::new,
                        Collectors.mapping(position -> position * stride, Collectors.toList())))
                .values();
    }

    public Optional<Estimate> at(int row, int column) {
        return cells.get(row * pairings.columns().size() + column);
    }

    Unit unit() {
        return Measurement.unit(metric);
    }

    /** Whether the metric says who is the stronger, with half for an even fight. */
    boolean isContest() {
        return metric.subject().equals(pairings.rowPlace())
                && (metric.gauge().equals(Gauge.SCORE) || metric.gauge().equals(Gauge.WIN));
    }

    /** The tidy table that {@code --format csv} promises, in the order of the rosters. */
    public ResultTable data() {
        ResultTable.Builder table = ResultTable.titled("Matrix", "row", "column", "value");
        List<Cell> columns = pairings.columns().stream()
                .map(column -> Cell.text(column.name()))
                .toList();
        for (int row = 0; row < pairings.rows().size(); row++) {
            Cell name = Cell.text(pairings.rows().get(row).name());
            for (int column = 0; column < columns.size(); column++) {
                table.row(name, columns.get(column), Cell.of(at(row, column), unit()));
            }
        }
        return table.build();
    }

    /** The same values, laid out for a spreadsheet. */
    public ResultTable grid() {
        ResultTable.Builder table = ResultTable.titled(
                "Grid",
                Stream.concat(Stream.of("row"), pairings.columns().stream().map(Contender::name))
                        .toList());
        for (int row = 0; row < pairings.rows().size(); row++) {
            List<Cell> line =
                    new ArrayList<>(List.of(Cell.text(pairings.rows().get(row).name())));
            for (int column = 0; column < pairings.columns().size(); column++) {
                line.add(at(row, column)
                        .<Cell>map(estimate -> new Cell.Plain(estimate.value(), unit()))
                        .orElse(Cell.BLANK));
            }
            table.row(line);
        }
        return table.build();
    }
}
