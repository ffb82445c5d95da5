package fulcrum.report.chart;

import fulcrum.result.Block;
import fulcrum.result.Chart;
import java.awt.Color;
import java.util.List;

/** Colours one chart's series so that each, such as a character, has the same colour in all the charts around it. */
final class Palette {
    private final List<String> names;

    /** Series are of one kind if their charts give them the same label. */
    Palette(Chart chart, List<? extends Block> around) {
        List<String> kin = around.stream()
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .filter(other -> other.kind() != Chart.Kind.HEAT_MAP && other.kind() != Chart.Kind.TORNADO)
                .filter(other -> other.labels().series().equals(chart.labels().series()))
                .flatMap(other -> other.series().stream())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        // With more names than colours, it matters more that this chart's own differ.
        names = kin.size() <= ChartStyle.colours() && kin.containsAll(chart.series()) ? kin : chart.series();
    }

    Color of(String series) {
        return ChartStyle.colour(names.indexOf(series));
    }
}
