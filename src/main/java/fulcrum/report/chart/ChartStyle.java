package fulcrum.report.chart;

import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.style.AxesChartStyler;

/** The type, colours and lines that every chart shares. */
final class ChartStyle {
    static final Color INK = new Color(0x111827);
    static final Color SOFT = new Color(0x5b6472);
    static final Color GRID = new Color(0xe5e7eb);

    /** Okabe and Ito's palette, which colour-blind readers can tell apart, and then a few more. */
    private static final List<Color> SERIES = List.of(
            new Color(0x0072b2),
            new Color(0xe69f00),
            new Color(0x009e73),
            new Color(0xcc79a7),
            new Color(0x56b4e9),
            new Color(0xd55e00),
            new Color(0x4b5563),
            new Color(0x6a3d9a),
            new Color(0xb8a900),
            new Color(0x8c510a));

    private static final Font SANS = bundledFont();
    static final Font TITLE = SANS.deriveFont(18f);
    static final Font LABEL = SANS.deriveFont(13f);
    static final Font SMALL = SANS.deriveFont(11.5f);

    static final BasicStroke THIN = new BasicStroke(1);
    static final BasicStroke LINE = new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    private static final BasicStroke DASHED =
            new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 4}, 0);
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private ChartStyle() {}

    static int colours() {
        return SERIES.size();
    }

    static Color colour(int series) {
        return SERIES.get(series % SERIES.size());
    }

    static void apply(AxesChartStyler styler) {
        styler.setAxisTitleFont(LABEL)
                .setAxisTickLabelsFont(SMALL)
                .setAxisTickLabelsColor(SOFT)
                .setAxisTicksLineVisible(false)
                .setAxisTicksMarksVisible(false)
                .setPlotTicksMarksVisible(false)
                .setPlotGridVerticalLinesVisible(false)
                .setPlotGridLinesColor(GRID)
                .setPlotGridLinesStroke(THIN)
                .setErrorBarsColor(INK)
                .setBaseFont(LABEL)
                .setLocale(Locale.ROOT)
                .setChartTitleFont(LABEL)
                .setChartTitleVisible(false)
                .setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(SOFT)
                .setChartPadding(8)
                .setPlotBackgroundColor(Color.WHITE)
                .setPlotBorderVisible(false)
                .setLegendVisible(false)
                .setLegendFont(SMALL)
                .setLegendBorderColor(Color.WHITE)
                .setAnnotationLineColor(SOFT)
                .setAnnotationLineStroke(DASHED);
    }

    static int width(String text, Font font) {
        return (int) Math.ceil(font.getStringBounds(text, MEASURE).getWidth());
    }

    /** The text, cut short if it is wider than this. Never empty, since XChart cannot lay out nothing. */
    static String fitted(String text, Font font, int width) {
        String whole = text.isEmpty() ? " " : text.replaceAll("\\p{Cc}", " ");
        String fitted = whole;
        for (int kept = Math.min(whole.length(), width); kept > 0 && width(fitted, font) > width; kept--) {
            fitted = whole.substring(0, kept - 1) + "…";
        }
        return fitted;
    }

    /**
     * Writes text centred on {@code y}.
     *
     * @param align the share of the text that lies left of {@code x}
     */
    static void write(Graphics2D canvas, String text, Font font, Color colour, double x, double y, double align) {
        canvas.setFont(font);
        canvas.setColor(colour);
        canvas.drawString(text, (float) (x - align * width(text, font)), (float) (y + font.getSize2D() * 0.36));
    }

    /** Java will not load even a bundled font on a machine that has none, unless it is given a font configuration. */
    private static Font bundledFont() {
        System.setProperty("java.awt.headless", "true");
        try (InputStream font =
                ChartStyle.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf")) {
            Path configuration = Files.createTempFile("fulcrum-fonts", ".properties");
            configuration.toFile().deleteOnExit();
            Files.writeString(configuration, "version=1\nsequence.allfonts=default\n");
            System.setProperty("sun.awt.fontconfig", configuration.toString());
            return Font.createFont(Font.TRUETYPE_FONT, font);
        } catch (IOException failure) {
            throw new Refusal("Cannot unpack the charts' font in " + System.getProperty("java.io.tmpdir") + ": "
                    + FileTrouble.of(failure) + ". JAVA_OPTS=-Djava.io.tmpdir=FOLDER chooses another folder.");
        } catch (FontFormatException damaged) {
            throw new IllegalStateException(damaged);
        }
    }
}
