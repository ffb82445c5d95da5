package fulcrum.analysis.matrix;

import fulcrum.analysis.variant.Headline;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;

/** A matrix as a chart, in order of strength. Too many to name are drawn in bands of neighbours. */
final class HeatMap {
    private static final int MOST_NAMED = 24;
    private static final int BANDS = 16;

    private record Band(String name, List<Strength> members) {}

    private HeatMap() {}

    static Chart of(Matrix matrix, List<Strength> rows, List<Strength> columns, String alt) {
        Chart.Builder chart = Chart.of(Chart.Kind.HEAT_MAP, "Each against each")
                .series(heading("Row", rows))
                .categories(
                        heading("Column", columns),
                        bands(columns).stream().map(Band::name).toList());
        Headline.marked(
                chart, matrix.metric(), Words.capitalised(matrix.pairings().name(matrix.metric())));
        for (Band down : bands(rows)) {
            for (Band across : bands(columns)) {
                List<Estimate> cells = down.members().stream()
                        .flatMap(row -> across.members().stream()
                                .flatMap(column -> matrix.at(row.position(), column.position()).stream()))
                        .toList();
                if (!cells.isEmpty()) {
                    chart.add(
                            isBanded(rows)
                                    ? down.name() + " " + down.members().get(0).name()
                                    : down.name(),
                            across.name(),
                            Estimate.mean(cells));
                }
            }
        }
        return chart.build(alt);
    }

    static boolean isBanded(List<Strength> ranked) {
        return ranked.size() > MOST_NAMED;
    }

    private static String heading(String axis, List<Strength> ranked) {
        return isBanded(ranked) ? axis + "s, by rank" : axis;
    }

    private static List<Band> bands(List<Strength> ranked) {
        int size = isBanded(ranked) ? (ranked.size() + BANDS - 1) / BANDS : 1;
        List<Band> bands = new ArrayList<>();
        for (int first = 0; first < ranked.size(); first += size) {
            List<Strength> members = ranked.subList(first, Math.min(ranked.size(), first + size));
            String ranks = (first + 1) + (members.size() > 1 ? "-" + (first + members.size()) : "");
            bands.add(new Band(size == 1 ? members.get(0).name() : ranks, members));
        }
        return bands;
    }
}
