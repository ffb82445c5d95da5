package fulcrum.analysis.balance;

import static java.util.stream.Collectors.joining;

import fulcrum.analysis.Histogram;
import fulcrum.analysis.Measurement;
import fulcrum.game.Plot;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What happens along the way, in the plots that the game declares. */
public record Plots(Measurement measurement) {
    /** A chart has no more colours than this. */
    private static final int MOST_SERIES = 10;

    private static final int MOST_STEPS = 200;

    public Section distributions() {
        ResultTable.Builder summary = ResultTable.titled(
                "Distributions",
                Stream.concat(Stream.of("Of", "For"), Spreads.COLUMNS.stream()).toList());
        List<Block> blocks = new ArrayList<>();
        measurement.compiled().plots().forEach((plot, series) -> {
            Map<String, Histogram> seen = plot.style() == Plot.Style.DISTRIBUTION ? histograms(series) : Map.of();
            seen.forEach((label, histogram) -> summary.row(Stream.concat(
                            Stream.of(Cell.text(plot.name()), Cell.text(label)), Spreads.summary(histogram).stream())
                    .toList()));
            if (!seen.isEmpty()) {
                blocks.add(distribution(plot, seen).asDetail());
            }
        });
        if (!blocks.isEmpty()) {
            blocks.add(0, summary.build());
        }
        return new Section("Distributions", blocks);
    }

    public Section steps() {
        List<Block> charts = new ArrayList<>();
        measurement.compiled().plots().forEach((plot, series) -> {
            if (plot.style() != Plot.Style.DISTRIBUTION) {
                Chart chart = steps(plot, series);
                if (!chart.points().isEmpty()) {
                    charts.add(chart);
                }
            }
        });
        return new Section("As play goes on", charts).asDetail();
    }

    private Map<String, Histogram> histograms(List<Plot.Series> series) {
        Map<String, Histogram> histograms = new LinkedHashMap<>();
        series.forEach(one -> histograms.put(one.label(), Histogram.of(measurement, one.observation())));
        histograms.values().removeIf(Histogram::isEmpty);
        return histograms;
    }

    private static Chart distribution(Plot plot, Map<String, Histogram> all) {
        Map<String, Histogram> shown = new LinkedHashMap<>();
        all.keySet().stream().limit(MOST_SERIES).forEach(label -> shown.put(label, all.get(label)));
        Spreads.Span span = Spreads.Span.of(shown.values());
        Chart.Builder chart = Chart.of(Chart.Kind.DISTRIBUTION, title(plot, all.size()))
                .categories(span.axis(plot.axis()))
                .series("For")
                .values("Share", Unit.RATE);
        span.plot(chart, shown);
        return chart.build(shown.entrySet().stream()
                .map(one -> one.getValue().percentile(0.5) + " for " + one.getKey())
                .collect(joining(", ", plot.title() + ". The median is ", ".")));
    }

    private Chart steps(Plot plot, List<Plot.Series> all) {
        Unit unit = plot.style() == Plot.Style.SHARE_BY_STEP ? Unit.RATE : Unit.AMOUNT;
        Map<String, SortedMap<Long, Histogram>> lines = new LinkedHashMap<>();
        all.stream()
                .limit(MOST_SERIES)
                .forEach(one -> lines.put(one.label(), Histogram.byStep(measurement, one.observation())));
        lines.values().removeIf(Map::isEmpty);
        TreeSet<Long> steps = new TreeSet<>();
        lines.values().forEach(line -> steps.addAll(line.keySet()));
        int stride = 1 + steps.size() / MOST_STEPS;
        // One step is no line.
        Chart.Builder chart = Chart.of(steps.size() > 1 ? Chart.Kind.LINES : Chart.Kind.BARS, title(plot, all.size()))
                .categories(plot.step())
                .series("For")
                .values(plot.axis(), unit);
        List<String> ends = new ArrayList<>();
        lines.forEach((label, line) -> line.forEach((step, histogram) -> {
            Estimate value = unit == Unit.RATE ? histogram.share(1) : histogram.mean();
            boolean last = step.equals(line.lastKey());
            if (last || step % stride == 0) {
                chart.add(label, steps.size() > 1 ? step.toString() : plot.step() + " " + step, value);
            }
            if (last) {
                ends.add(Numbers.estimate(value, unit) + " for " + label);
            }
        }));
        return chart.build(plot.title() + ". It ends at " + String.join(", ", ends) + ".");
    }

    private static String title(Plot plot, int series) {
        return plot.title() + (series > MOST_SERIES ? " (the first " + MOST_SERIES + " of " + series + ")" : "");
    }
}
