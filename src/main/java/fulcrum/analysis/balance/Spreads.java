package fulcrum.analysis.balance;

import fulcrum.analysis.Histogram;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Unit;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** How a histogram is shown: as a row of summary figures, and as the points of a chart. */
final class Spreads {
    static final List<String> COLUMNS = List.of("Mean", "Spread (SD)", "10th percentile", "Median", "90th percentile");

    /** Rarer tails would draw as nothing, and squeeze the rest. */
    private static final double TAIL = 1e-4;

    private static final int MOST_POINTS = 150;

    private Spreads() {}

    static List<Cell> summary(Histogram histogram) {
        return List.of(
                Cell.of(histogram.mean(), Unit.AMOUNT),
                Cell.amount(histogram.standardDeviation()),
                Cell.count(histogram.percentile(0.1)),
                Cell.count(histogram.percentile(0.5)),
                Cell.count(histogram.percentile(0.9)));
    }

    /** The values that a chart of some histograms covers, in bands if there are very many. */
    record Span(long least, long most, long band) {
        static Span of(Collection<Histogram> histograms) {
            long least = histograms.stream()
                    .mapToLong(one -> one.percentile(TAIL))
                    .min()
                    .orElse(0);
            long most = histograms.stream()
                    .mapToLong(one -> one.percentile(1 - TAIL))
                    .max()
                    .orElse(0);
            return new Span(least, most, 1 + (most - least) / MOST_POINTS);
        }

        String axis(String name) {
            return band == 1 ? name : name + ", in bands of " + band;
        }

        void plot(Chart.Builder chart, Map<String, Histogram> series) {
            series.forEach((name, histogram) -> {
                for (long value = least; value <= most; value += band) {
                    chart.add(name, Long.toString(value), histogram.share(value, value + band - 1));
                }
            });
        }
    }
}
