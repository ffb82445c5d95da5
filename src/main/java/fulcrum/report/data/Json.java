package fulcrum.report.data;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The whole of a result as JSON. The names are spelt out here, so that renaming a record breaks no one's script. */
public final class Json {
    private Json() {}

    public static String of(Result result) {
        return new GsonBuilder().setPrettyPrinting().create().toJson(tree(result)) + "\n";
    }

    public static JsonObject tree(Result result) {
        JsonObject json = new JsonObject();
        json.addProperty("title", result.title());
        json.addProperty("lead", result.lead());
        json.addProperty("targetMissed", result.targetMissed());
        json.add("data", array(result.data().rows(), row -> record(result.data().columns(), row)));
        json.add("findings", array(result.findings(), Json::finding));
        json.add("sections", array(result.sections(), Json::section));
        json.add("notes", strings(result.notes()));
        json.add("provenance", provenance(result.provenance()));
        return json;
    }

    /** A row of the tidy table, under the names that its CSV has. */
    private static JsonObject record(List<String> columns, List<Cell> row) {
        JsonObject json = new JsonObject();
        for (int i = 0; i < columns.size(); i++) {
            String name = columns.get(i);
            if (row.get(i) instanceof Cell.Estimated cell) {
                estimate(json, name, cell.estimate());
            } else if (row.get(i) instanceof Cell.Plain plain) {
                json.add(name, number(plain.value()));
            } else if (!(row.get(i) instanceof Cell.Bar)) {
                json.add(name, cell(row.get(i)));
            }
        }
        return json;
    }

    private static JsonObject finding(Finding finding) {
        JsonObject json = new JsonObject();
        json.addProperty("severity", word(finding.severity()));
        json.addProperty("sentence", finding.sentence());
        json.add("evidence", array(finding.evidence(), Json::block));
        return json;
    }

    private static JsonObject section(Section section) {
        JsonObject json = new JsonObject();
        json.addProperty("title", section.title());
        json.add("blocks", array(section.blocks(), Json::block));
        return json;
    }

    private static JsonObject block(Block block) {
        JsonObject json = new JsonObject();
        Block shown = block.shown();
        if (shown instanceof Block.Paragraph paragraph) {
            json.addProperty("type", "paragraph");
            json.addProperty("text", paragraph.text());
        } else if (shown instanceof Block.Listing listing) {
            json.addProperty("type", "listing");
            json.addProperty("language", word(listing.language()));
            json.add("lines", strings(listing.lines()));
        } else if (shown instanceof ResultTable table) {
            json.addProperty("type", "table");
            json.addProperty("title", table.title());
            json.add("columns", strings(table.columns()));
            json.add("rows", array(table.rows(), row -> array(row, Json::cell)));
        } else if (shown instanceof Chart chart) {
            chart(json, chart);
        }
        return json;
    }

    private static JsonElement cell(Cell cell) {
        if (cell instanceof Cell.Text text) {
            return new JsonPrimitive(text.text());
        }
        if (cell instanceof Cell.Count count) {
            return new JsonPrimitive(count.count());
        }
        JsonObject json = new JsonObject();
        if (cell instanceof Cell.Bar bar) {
            json.add("bar", number(bar.share()));
        } else if (cell instanceof Cell.Plain plain) {
            json.add("value", number(plain.value()));
            json.addProperty("unit", word(plain.unit()));
        } else if (cell instanceof Cell.Estimated estimated) {
            estimate(json, "value", estimated.estimate());
            json.addProperty("unit", word(estimated.unit()));
            if (cell instanceof Cell.Difference) {
                json.addProperty("difference", true);
            }
        }
        return json;
    }

    private static void chart(JsonObject json, Chart chart) {
        json.addProperty("type", "chart");
        json.addProperty("kind", word(chart.kind()));
        json.addProperty("title", chart.title());
        json.addProperty("alt", chart.alt());
        json.addProperty("unit", word(chart.unit()));
        chart.reference().ifPresent(reference -> json.add("reference", number(reference)));
        Chart.Labels labels = chart.labels();
        JsonObject names = place(labels.panel(), labels.series(), labels.category());
        names.addProperty("value", labels.value());
        json.add("labels", names);
        json.add("categories", strings(chart.categories()));
        json.add("points", array(chart.points(), point -> {
            JsonObject entry = place(point.panel(), point.series(), point.category());
            estimate(entry, "value", point.estimate());
            return entry;
        }));
    }

    private static JsonObject place(String panel, String series, String category) {
        JsonObject json = new JsonObject();
        json.addProperty("panel", panel);
        json.addProperty("series", series);
        json.addProperty("category", category);
        return json;
    }

    private static JsonObject provenance(Provenance provenance) {
        JsonObject json = new JsonObject();
        json.addProperty("version", Provenance.VERSION);
        json.addProperty("exact", provenance.basis() instanceof Provenance.Exact);
        json.addProperty("partial", provenance.partial());
        if (provenance.basis() instanceof Provenance.Sampled sampled) {
            json.addProperty("trials", sampled.trials());
            json.addProperty("seed", sampled.seed());
        }
        json.add("changes", strings(provenance.changes()));
        json.add("rulings", array(provenance.rulings(), ruling -> {
            JsonObject entry = named(ruling.name(), "value", ruling.value());
            entry.addProperty("changed", ruling.changed());
            return entry;
        }));
        json.add("sources", array(provenance.sources(), source -> named(source.name(), "text", source.text())));
        return json;
    }

    private static JsonObject named(String name, String key, String value) {
        JsonObject json = new JsonObject();
        json.addProperty("name", name);
        json.addProperty(key, value);
        return json;
    }

    private static void estimate(JsonObject json, String name, Estimate estimate) {
        json.add(name, number(estimate.value()));
        json.add(Csv.boundName(name, "low"), number(estimate.low()));
        json.add(Csv.boundName(name, "high"), number(estimate.high()));
    }

    private static JsonPrimitive number(double value) {
        return new JsonPrimitive(new BigDecimal(Numbers.full(value)));
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static JsonArray strings(List<String> strings) {
        return array(strings, JsonPrimitive::new);
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(element.apply(item)));
        return array;
    }
}
