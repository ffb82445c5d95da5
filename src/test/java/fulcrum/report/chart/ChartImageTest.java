package fulcrum.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import fulcrum.report.Samples;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Unit;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartImageTest {
    private static long colouredPixels(Chart.Builder chart) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(ChartImage.png(chart.build("alt"))));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        // Text and grid are grey; the first series and the heat maps are far more blue than red.
        return IntStream.of(pixels)
                .filter(rgb -> (rgb & 0xff) - (rgb >> 16 & 0xff) > 100)
                .count();
    }

    @ParameterizedTest
    @EnumSource(Chart.Kind.class)
    void everyKindDrawsItsPointsWhateverTheyAreCalled(Chart.Kind kind) throws IOException {
        Chart.Builder chart =
                Chart.of(kind, "<b>$x$ 龍".repeat(40)).values("", Unit.RATE).reference(0.5);
        chart.panel("", "../x").add("", "", Samples.around(0.9)).add("", "long ".repeat(60), Samples.around(0.1));
        chart.panel("", "Zoë").add("=1+1", "", Samples.around(-0.2));
        assertThat(colouredPixels(chart)).isGreaterThan(300);
    }

    @ParameterizedTest
    @EnumSource(Chart.Kind.class)
    void aChartWithNothingToShowStillDraws(Chart.Kind kind) {
        assertThatNoException().isThrownBy(() -> {
            ChartImage.png(Chart.of(kind, "Empty").build("alt"));
            ChartImage.png(Chart.of(kind, "Zero").add("0", Estimate.exactly(0)).build("alt"));
        });
    }
}
