package fulcrum.analysis.matrix;

import fulcrum.analysis.variant.Noise;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A result that the standings would not predict.
 *
 * @param beaten whom the winner beats
 * @param stronger the one that stands higher: in a round robin the beaten one, or else a row that loses to it
 */
record Counter(Strength winner, String beaten, Estimate score, Strength stronger) {
    /** The most striking first. Each is clear of luck, given how many pairs were looked at. */
    static List<Counter> in(Matrix matrix, List<Strength> rows) {
        Noise noise = Noise.among(matrix.pairings().size());
        List<Counter> found = matrix.pairings().isRoundRobin()
                ? inRoundRobin(matrix, rows, noise)
                : againstColumns(matrix, rows, noise);
        return found.stream()
                .filter(counter -> noise.sign(counter.stronger.mean().minus(counter.winner.mean())) > 0)
                .sorted(Comparator.comparingDouble(Counter::surprise).reversed())
                .toList();
    }

    private static List<Counter> inRoundRobin(Matrix matrix, List<Strength> rows, Noise noise) {
        List<Counter> found = new ArrayList<>();
        for (int rank = 0; rank < rows.size(); rank++) {
            Strength weaker = rows.get(rank);
            for (Strength stronger : rows.subList(0, rank)) {
                // From both places, so that an edge for the first side is no counter.
                matrix.at(weaker.position(), stronger.position())
                        .flatMap(first -> matrix.at(stronger.position(), weaker.position())
                                .map(second -> Estimate.mean(List.of(first, second.complement()))))
                        .filter(score -> noise.sign(score.minus(Estimate.EVEN)) > 0)
                        .ifPresent(score -> found.add(new Counter(weaker, stronger.name(), score, stronger)));
            }
        }
        return found;
    }

    private static List<Counter> againstColumns(Matrix matrix, List<Strength> rows, Noise noise) {
        List<Counter> found = new ArrayList<>();
        for (int column = 0; column < matrix.pairings().columns().size(); column++) {
            Strength strongestLoser = null;
            for (Strength row : rows) {
                Estimate score = matrix.at(row.position(), column).orElse(Estimate.EVEN);
                int sign = noise.sign(score.minus(Estimate.EVEN));
                if (sign > 0 && strongestLoser != null) {
                    found.add(new Counter(
                            row, matrix.pairings().columns().get(column).name(), score, strongestLoser));
                } else if (sign < 0 && strongestLoser == null) {
                    strongestLoser = row;
                }
            }
        }
        return found;
    }

    private double surprise() {
        return (score.value() - Estimate.EVEN.value()) * (stronger.value() - winner.value());
    }
}
