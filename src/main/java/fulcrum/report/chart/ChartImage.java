package fulcrum.report.chart;

import fulcrum.result.Block;
import fulcrum.result.Chart;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Frames a chart: its title, its legend, and its panels in a grid. */
public final class ChartImage {
    private static final int WIDTH = 880;
    private static final int MARGIN = 12;
    private static final int INNER = WIDTH - 2 * MARGIN;
    private static final int TITLE_HEIGHT = 42;
    private static final int LINE_HEIGHT = 22;

    /** Drawn at twice the size, for sharp screens and print, unless the chart is very tall. */
    private static final double SHARPNESS = 2;

    private static final double MOST_PIXELS = 12e6;

    private final Chart chart;
    private final Palette palette;
    private final PanelPainter plot;
    private final List<String> panels;
    private final List<Key> legend = new ArrayList<>();
    private final int across;
    private final int top;
    private final int panelHeight;

    /** An entry of the legend. The first names what the series are, and has no colour of its own. */
    private record Key(String text, int series, int x, int y) {}

    private ChartImage(Chart chart, Palette palette) {
        this.chart = chart;
        this.palette = palette;
        panels = chart.panels();
        plot = switch (chart.kind()) {
            case BARS, TORNADO -> new RowPlot(chart, palette);
            case DISTRIBUTION, LINES -> new StepPlot(chart, palette);
            case HEAT_MAP -> new HeatPlot(chart);
        };
        boolean narrow = plot instanceof StepPlot && panels.size() > 4;
        across = Math.max(1, Math.min(panels.size(), narrow ? 3 : 2));
        top = TITLE_HEIGHT + subtitleHeight();
        panelHeight = panels.isEmpty() ? 0 : headingHeight() + plot.height(INNER / across);
    }

    public static byte[] png(Chart chart) {
        return png(chart, List.of(chart));
    }

    /** Coloured to match the other charts among these blocks. */
    public static byte[] png(Chart chart, List<? extends Block> around) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(new ChartImage(chart, new Palette(chart, around)).draw(), "png", stream);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Lays out the line under the title: the legend, or what a heat map's shades stand for. */
    private int subtitleHeight() {
        List<String> series = plot.coloursSeries() && !chart.series().equals(List.of("")) ? chart.series() : List.of();
        String caption = plot instanceof HeatPlot ? chart.labels().value() : "";
        if (!series.isEmpty()) {
            caption = chart.labels().series();
        }
        int x = MARGIN;
        int y = TITLE_HEIGHT + LINE_HEIGHT / 3;
        for (int index = caption.isEmpty() ? 0 : -1; index < series.size(); index++) {
            String text = ChartStyle.fitted(index < 0 ? caption : series.get(index), ChartStyle.LABEL, INNER - 40);
            int width = ChartStyle.width(text, ChartStyle.LABEL) + (index < 0 ? 14 : 34);
            if (x + width > WIDTH) {
                x = MARGIN;
                y += LINE_HEIGHT;
            }
            legend.add(new Key(text, index, x, y));
            x += width;
        }
        return legend.isEmpty() ? 0 : y + LINE_HEIGHT * 2 / 3 - TITLE_HEIGHT;
    }

    private int headingHeight() {
        return panels.equals(List.of("")) ? 0 : LINE_HEIGHT + 6;
    }

    private BufferedImage draw() {
        int height = top + (panels.size() + across - 1) / across * panelHeight + MARGIN / 2;
        double zoom = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / WIDTH / height));
        BufferedImage image =
                new BufferedImage((int) (WIDTH * zoom), (int) (height * zoom), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = image.createGraphics();
        canvas.setBackground(Color.WHITE);
        canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
        canvas.scale(zoom, zoom);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        ChartStyle.write(
                canvas,
                ChartStyle.fitted(chart.title(), ChartStyle.TITLE, INNER),
                ChartStyle.TITLE,
                ChartStyle.INK,
                MARGIN,
                22,
                0);
        legend.forEach(key -> draw(canvas, key));
        for (int index = 0; index < panels.size(); index++) {
            Graphics2D panel = (Graphics2D) canvas.create();
            panel.translate(MARGIN + index % across * (INNER / across), top + index / across * panelHeight);
            draw(panel, panels.get(index));
            panel.dispose();
        }
        canvas.dispose();
        return image;
    }

    private void draw(Graphics2D canvas, Key key) {
        if (key.series() < 0) {
            ChartStyle.write(canvas, key.text(), ChartStyle.LABEL, ChartStyle.SOFT, key.x(), key.y(), 0);
        } else {
            canvas.setColor(palette.of(chart.series().get(key.series())));
            canvas.fillRoundRect(key.x(), key.y() - 6, 12, 12, 3, 3);
            ChartStyle.write(canvas, key.text(), ChartStyle.LABEL, ChartStyle.INK, key.x() + 17, key.y(), 0);
        }
    }

    private void draw(Graphics2D canvas, String panel) {
        int width = INNER / across;
        String heading = ChartStyle.fitted(chart.heading(panel), ChartStyle.LABEL, width - MARGIN);
        ChartStyle.write(canvas, heading, ChartStyle.LABEL, ChartStyle.INK, width / 2.0, LINE_HEIGHT * 0.8, 0.5);
        canvas.translate(0, headingHeight());
        plot.paint(chart.panel(panel), canvas, width, panelHeight - headingHeight());
    }
}
