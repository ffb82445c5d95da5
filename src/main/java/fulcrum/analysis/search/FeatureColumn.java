package fulcrum.analysis.search;

import fulcrum.analysis.search.FeatureReader.Seen;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** A feature, or the sum or difference of two, with its value in every example. */
final class FeatureColumn {
    /** A bound on a column: it holds from this rank up, or from it down. */
    record Bound(FeatureColumn column, int rank, boolean upwards, double gain) {
        boolean holds(int example) {
            int own = column.ranks[example];
            return own != ABSENT && (upwards ? own >= rank : own <= rank);
        }

        boolean holds(long[] features) {
            long own = column.reading.applyAsLong(features);
            return own != FeatureReader.MISSING && (upwards ? own >= column.values[rank] : own <= column.values[rank]);
        }

        List<Expr> clauses() {
            return column.syntax.apply(upwards ? Operator.AT_LEAST : Operator.AT_MOST, column.values[rank]);
        }
    }

    private static final int ABSENT = -1;

    /** Only so many features are paired, since the pairs grow with its square. */
    private static final int MOST_PAIRED = 14;

    /** About how much there is to read in a clause on it. */
    final double size;

    private final BiFunction<Operator, Long, List<Expr>> syntax;
    private final ToLongFunction<long[]> reading;
    private final long[] values;
    private final int[] ranks;

    private FeatureColumn(
            List<long[]> examples,
            ToLongFunction<long[]> reading,
            double size,
            BiFunction<Operator, Long, List<Expr>> syntax) {
        this.size = size;
        this.syntax = syntax;
        this.reading = reading;
        long[] all = examples.stream().mapToLong(reading).toArray();
        values = Arrays.stream(all)
                .filter(value -> value != FeatureReader.MISSING)
                .distinct()
                .sorted()
                .toArray();
        ranks = Arrays.stream(all)
                .mapToInt(value -> value == FeatureReader.MISSING ? ABSENT : Arrays.binarySearch(values, value))
                .toArray();
    }

    static List<FeatureColumn> all(FeatureReader reader, Decision decision, List<long[]> examples) {
        List<Seen> seen = reader.features(decision);
        List<Integer> varying = reader.varying(decision, Optional.empty());
        List<FeatureColumn> columns = new ArrayList<>();
        for (int feature : varying) {
            Seen one = seen.get(feature);
            columns.add(new FeatureColumn(
                    examples,
                    row -> row[feature],
                    1,
                    (operator, bound) -> Clauses.guarded(one.bound(operator, bound), one)));
        }
        List<Integer> paired = varying.stream()
                .filter(feature -> !seen.get(feature).feature.fractional()
                        && seen.get(feature).guard().isEmpty())
                .limit(MOST_PAIRED)
                .toList();
        for (int a : paired) {
            for (int b : paired.subList(paired.indexOf(a) + 1, paired.size())) {
                columns.add(new FeatureColumn(
                        examples,
                        row -> row[a] + row[b],
                        2,
                        (operator, bound) -> List.of(Clauses.sum(seen.get(a), seen.get(b), operator, bound))));
                columns.add(new FeatureColumn(
                        examples,
                        row -> row[a] - row[b],
                        2,
                        (operator, bound) -> List.of(Clauses.difference(seen.get(a), seen.get(b), operator, bound))));
            }
        }
        return columns;
    }

    /** The bound that keeps the greatest total of these examples' gains. */
    Bound best(int[] examples, double[] gains) {
        double[] sums = new double[values.length];
        for (int example : examples) {
            if (ranks[example] != ABSENT) {
                sums[ranks[example]] += gains[example];
            }
        }
        double total = Arrays.stream(sums).sum();
        Bound best = new Bound(this, 0, true, Double.NEGATIVE_INFINITY);
        double below = 0;
        for (int rank = 0; rank + 1 < sums.length; rank++) {
            below += sums[rank];
            best = below > best.gain() ? new Bound(this, rank, false, below) : best;
            best = total - below > best.gain() ? new Bound(this, rank + 1, true, total - below) : best;
        }
        return best;
    }
}
