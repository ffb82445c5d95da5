package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.price.Item;
import fulcrum.analysis.price.PriceList;
import fulcrum.analysis.price.PriceReport;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.LabelColumn;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.FileTrouble;
import fulcrum.input.Refusal;
import fulcrum.report.data.Csv;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.scenario.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "What is this worth, in a currency of your choice?",
        footer = {"", "Example:  fulcrum price my.yaml --vary hero.weapon --in hero.hp --label price"})
@SuppressWarnings("NullAway.Init")
final class PriceCommand extends ResultCommand {
    /** Without it, Excel takes UTF-8 for the computer's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--in",
            paramLabel = "PATH",
            order = 1,
            required = true,
            description = "The currency: the number that moves to make up for a change.")
    String currency;

    @Option(
            names = "--with",
            paramLabel = "PATH=VALUE",
            order = 2,
            description = "A change to price, or several with commas between. May be repeated.")
    List<String> with = new ArrayList<>();

    @Option(
            names = "--vary",
            paramLabel = "WHAT",
            order = 3,
            description = "Price each of these: PATH, PATH=VALUES, or CHARACTER=ROSTER. May be repeated.")
    List<String> vary = new ArrayList<>();

    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            order = 10,
            description = "What must stay as it was; the first side's score by default.")
    @Nullable
    String metric;

    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            order = 11,
            description = "The column of listed prices, to set the fair ones beside.")
    @Nullable
    String label;

    @Option(
            names = "--write",
            paramLabel = "FILE",
            order = 12,
            description = "Also write your sheet, with the prices added, as this new CSV file.")
    @Nullable
    Path write;

    @Mixin
    EffortOptions options = new EffortOptions();

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Optional<Path> target = Optional.ofNullable(write);
        target.ifPresent(PriceCommand::requireNew);
        List<Item> items = items(scenario);
        Optional<LabelColumn> labels =
                Optional.ofNullable(label).map(name -> PriceReport.labels(scenario, name, items));
        Measured held = metric == null ? Headline.of(scenario) : scenario.metric(metric);
        Effort effort = options.effortForEach(scenario, PriceList.usualTrials(items), watch);
        PriceReport report = new PriceReport(PriceList.of(scenario, items, currency, held, effort), labels);
        Result result = report.result();
        target.ifPresent(path -> write(path, report.sheet().orElse(result.data())));
        return result;
    }

    private List<Item> items(Scenario scenario) {
        List<Item> items = new ArrayList<>(Typed.each(with, typed -> Item.with(scenario, typed)));
        // A change that was asked for by name is refused if it is wrong, where one of many is only left out.
        items.forEach(item -> Objects.requireNonNull(item.changed().get()));
        Typed.each(vary, typed -> Item.vary(scenario, typed)).forEach(items::addAll);
        return items.isEmpty() ? Item.ofSheet(scenario, currency) : items;
    }

    private static void requireNew(Path path) {
        if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            throw new Refusal("The price list is written as CSV, so give --write a name that ends in .csv.");
        }
        if (Files.exists(path)) {
            throw new Refusal(path + " exists, and is left as it is. Give --write a new name.");
        }
        if (!Files.isDirectory(path.toAbsolutePath().resolveSibling(""))) {
            throw new Refusal(path + " cannot be written, because its folder does not exist.");
        }
    }

    private static void write(Path path, ResultTable sheet) {
        try {
            Files.writeString(path, BYTE_ORDER_MARK + Csv.of(sheet).text(), StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw new Refusal(path + " cannot be written: " + FileTrouble.of(failure) + ".");
        }
    }
}
