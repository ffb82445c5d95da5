package fulcrum.report.chart;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaletteTest {
    private static Chart chart(String names) {
        Chart.Builder chart = Chart.of(Chart.Kind.LINES, names).series("Character");
        Stream.of(names.split(" ")).forEach(name -> chart.add(name, "1", Estimate.exactly(1)));
        return chart.build("alt");
    }

    @Test
    void aCharacterKeepsOneColourThroughAReport() {
        List<Chart> report = List.of(chart("hero villain"), chart("villain sidekick"));
        Palette first = new Palette(report.get(0), report);
        Palette second = new Palette(report.get(1), report);
        assertThat(second.of("villain")).isEqualTo(first.of("villain"));
        assertThat(second.of("sidekick")).isNotIn(first.of("hero"), first.of("villain"));
    }

    @Test
    void withMoreNamesThanColoursOneChartsSeriesStillDiffer() {
        List<Chart> report = List.of(chart("a b c d e f g h i j"), chart("a k"));
        Palette palette = new Palette(report.get(1), report);
        assertThat(palette.of("k")).isNotEqualTo(palette.of("a"));
    }
}
