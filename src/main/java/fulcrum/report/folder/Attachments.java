package fulcrum.report.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulcrum.report.chart.ChartImage;
import fulcrum.report.data.Csv;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The files that go with a result's page: a PNG for each chart, and a CSV for each chart and table. */
public final class Attachments {
    private final Map<Block, String> stems = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final List<Block> blocks;

    Attachments(Result result) {
        blocks = result.blocks();
        attach(result.data());
        blocks.forEach(this::attach);
    }

    private void attach(Block block) {
        if (stems.containsKey(block)) {
            return;
        }
        if (block instanceof ResultTable table) {
            name(table, table.title(), table);
        } else if (block instanceof Chart chart) {
            name(chart, chart.title(), chart.data());
            files.put(png(chart), ChartImage.png(chart, blocks));
        }
    }

    private void name(Block block, String title, ResultTable data) {
        stems.put(block, Names.unique(Names.slug(title), taken::add));
        files.put(csv(block), Csv.of(data).text().getBytes(UTF_8));
    }

    public String csv(Block block) {
        return stems.get(block) + ".csv";
    }

    String png(Chart chart) {
        return stems.get(chart) + ".png";
    }

    /** The chart as an address that holds it, for a page that stands alone. */
    public String embeddedPng(Chart chart) {
        return "data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Objects.requireNonNull(files.get(png(chart))));
    }

    Map<String, byte[]> files() {
        return files;
    }
}
