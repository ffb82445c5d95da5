package fulcrum.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;

/**
 * What a chart shows, as tidy points. A point that could not be measured is simply absent. Points in several panels
 * make small multiples, on one scale. The title also names the chart's files.
 *
 * @param alt what the chart says, for a reader who cannot see it
 * @param categories the steps along the x axis, in order
 * @param reference the value that means "fair" or "unchanged": a marked line, or the middle of a diverging heat map
 */
public record Chart(
        Kind kind,
        String title,
        String alt,
        Labels labels,
        Unit unit,
        List<String> categories,
        List<Point> points,
        OptionalDouble reference)
        implements Block {

    public enum Kind {
        /** A bar with its interval for each category, grouped if there are several series. */
        BARS,
        /** The share of each outcome, for one series or several. */
        DISTRIBUTION,
        /** A line with its interval for each series. Categories that are all numbers are spaced as numbers. */
        LINES,
        /** A column for each category and a row for each series. */
        HEAT_MAP,
        /** A row for each category, in the order given. Its series are the steps tried, and values are differences. */
        TORNADO
    }

    /** What each part of a point is. A chart with one series, or one panel, may leave that label empty. */
    public record Labels(String panel, String series, String category, String value) {}

    public record Point(String panel, String series, String category, Estimate estimate) {}

    public static Builder of(Kind kind, String title) {
        return new Builder(kind, title);
    }

    public List<String> series() {
        return distinct(Point::series);
    }

    public List<String> panels() {
        return distinct(Point::panel);
    }

    private List<String> distinct(Function<Point, String> part) {
        return points.stream().map(part).distinct().toList();
    }

    /** The small multiple with this name, as a chart of its own. */
    public Chart panel(String name) {
        List<Point> own =
                points.stream().filter(point -> point.panel().equals(name)).toList();
        return new Chart(kind, title, alt, labels, unit, categories, own, reference);
    }

    /** What heads a small multiple: {@code pot: winner}. Empty if the chart is not divided. */
    public String heading(String panel) {
        return panel.isEmpty() || labels.panel().isEmpty() ? panel : labels.panel() + ": " + panel;
    }

    /** One series' points by category, in the order of the categories. */
    public Map<String, Point> line(String series) {
        Map<String, Point> line = new LinkedHashMap<>();
        categories.forEach(category -> line.put(category, null));
        points.stream().filter(point -> point.series().equals(series)).forEach(p -> line.put(p.category(), p));
        line.values().removeIf(Objects::isNull);
        return line;
    }

    /** Every series' point in one category. */
    public List<Point> at(String category) {
        return points.stream()
                .filter(point -> point.category().equals(category))
                .toList();
    }

    /** A point's value, as short as a label on a chart has to be. */
    public String brief(Point point) {
        double value = point.estimate().value();
        int decimals = unit == Unit.RATE ? 1 : Math.abs(value) < 1000 ? 2 : 0;
        return kind == Kind.TORNADO ? Numbers.signed(value, unit, decimals) : Numbers.plain(value, unit, decimals);
    }

    public Cell cell(Point point) {
        return kind == Kind.TORNADO ? Cell.difference(point.estimate(), unit) : Cell.of(point.estimate(), unit);
    }

    /** The numbers behind the chart, a row for each point. */
    public ResultTable data() {
        boolean paneled = points.stream().anyMatch(point -> !point.panel().isEmpty());
        boolean grouped = points.stream().anyMatch(point -> !point.series().isEmpty());
        ResultTable.Builder table = ResultTable.titled(
                title, used(paneled, grouped, labels.panel(), labels.series(), labels.category(), labels.value()));
        for (Point point : points) {
            table.row(used(
                    paneled,
                    grouped,
                    Cell.text(point.panel()),
                    Cell.text(point.series()),
                    Cell.text(point.category()),
                    cell(point)));
        }
        return table.build();
    }

    private static <T> List<T> used(boolean paneled, boolean grouped, T panel, T series, T category, T value) {
        List<T> parts = new ArrayList<>(List.of(category, value));
        if (grouped) {
            parts.add(0, series);
        }
        if (paneled) {
            parts.add(0, panel);
        }
        return parts;
    }

    /** Collects the points. Categories, series and panels keep the order in which they first appear. */
    public static final class Builder {
        private final Kind kind;
        private final String title;
        private final Set<String> categories = new LinkedHashSet<>();
        private final List<Point> points = new ArrayList<>();
        private String panelLabel = "Panel";
        private String seriesLabel = "Series";
        private String categoryLabel = "";
        private String valueLabel = "";
        private String panel = "";
        private Unit unit = Unit.RATE;
        private OptionalDouble reference = OptionalDouble.empty();

        private Builder(Kind kind, String title) {
            this.kind = kind;
            this.title = title;
        }

        public Builder categories(String label) {
            categoryLabel = label;
            return this;
        }

        /** Also fixes the order, for a chart whose first series lacks some categories. */
        public Builder categories(String label, List<String> inOrder) {
            categories.addAll(inOrder);
            return categories(label);
        }

        public Builder values(String label, Unit valueUnit) {
            valueLabel = label;
            unit = valueUnit;
            return this;
        }

        public Builder series(String label) {
            seriesLabel = label;
            return this;
        }

        public Builder reference(double value) {
            reference = OptionalDouble.of(value);
            return this;
        }

        /** Starts a small multiple, which holds the points added from now on. */
        public Builder panel(String label, String name) {
            panelLabel = label;
            panel = name;
            return this;
        }

        public Builder add(String category, Estimate estimate) {
            return add("", category, estimate);
        }

        public Builder add(String series, String category, Estimate estimate) {
            categories.add(category);
            points.add(new Point(panel, series, category, estimate));
            return this;
        }

        public Chart build(String alt) {
            Labels labels = new Labels(panelLabel, seriesLabel, categoryLabel, valueLabel);
            return new Chart(kind, title, alt, labels, unit, List.copyOf(categories), List.copyOf(points), reference);
        }
    }
}
