package fulcrum.analysis.matrix;

import fulcrum.analysis.variant.LabelColumn;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows or the columns of a matrix against their field: standings, and how well a label fits them. */
final class FieldReport {
    private static final int MOST_ON_A_TERMINAL = 30;
    private static final int AT_EACH_END = 8;
    private static final int MOST_MISRATED = 10;

    private final String noun;
    private final String valueName;
    private final Unit unit;
    private final List<Strength> ranked;
    private final Optional<LabelColumn> labels;
    private final Optional<LabelFit> fit;

    /** @param noun "rows" or "columns"; empty if they are the same */
    FieldReport(String noun, String valueName, Unit unit, List<Strength> ranked, Optional<LabelColumn> labels) {
        this.noun = noun;
        this.valueName = valueName;
        this.unit = unit;
        this.ranked = ranked;
        this.labels = labels;
        this.fit = labels.map(column -> new LabelFit(ranked, column))
                .filter(fitted -> fitted.levels().size() > 1);
    }

    Section standings() {
        String title = noun.isEmpty() ? "Standings" : "Standings of the " + noun;
        ResultTable all = table(title);
        if (ranked.size() <= MOST_ON_A_TERMINAL) {
            return Section.of(title, all);
        }
        List<List<Cell>> ends = new ArrayList<>(all.rows().subList(0, AT_EACH_END));
        ends.addAll(all.rows().subList(ranked.size() - AT_EACH_END, ranked.size()));
        return Section.of(
                title,
                new ResultTable("The top and the bottom of " + Numbers.count(ranked.size()), all.columns(), ends),
                all.asDetail());
    }

    /** Nothing, unless there are labels that differ. */
    Optional<String> labelSentence() {
        return fit.map(fitted -> {
            String label = labels.orElseThrow().heading();
            List<LabelFit.Rating> misrated = fitted.misrated();
            if (misrated.isEmpty()) {
                return "None plays clearly above or below its " + label + ".";
            }
            LabelFit.Rating worst = misrated.get(0);
            return "Furthest from its " + label + " is " + worst.entry().name() + ": listed at "
                    + worst.listed().label() + ", it plays like "
                    + worst.playsLike().label() + ".";
        });
    }

    Optional<Section> labelSection() {
        return fit.map(fitted -> {
            String label = labels.orElseThrow().heading();
            List<LabelFit.Rating> misrated = fitted.misrated();
            int all = fitted.ratings().size();
            ResultTable.Builder table = ResultTable.titled(
                    "Furthest from their " + label, "Name", label, "Plays like", valueName, "Typical", "Gap");
            misrated.stream()
                    .limit(MOST_MISRATED)
                    .forEach(rating -> table.row(
                            Cell.text(rating.entry().name()),
                            Cell.text(rating.listed().label()),
                            Cell.text(rating.playsLike().label()),
                            Cell.of(rating.entry().mean(), unit),
                            new Cell.Plain(rating.listed().typical(), unit),
                            Cell.difference(rating.gap(), unit)));
            List<Block> blocks = new ArrayList<>();
            blocks.add(Block.paragraph(Numbers.count(all - misrated.size()) + " of " + Numbers.count(all)
                    + " play like their own " + label + ". Each plays like the " + label
                    + " whose typical entry, by the median, is nearest to it."));
            if (!misrated.isEmpty()) {
                blocks.add(table.build());
            }
            blocks.add(chart(fitted, label).asDetail());
            return new Section("By " + label + (noun.isEmpty() ? "" : ", of the " + noun), blocks);
        });
    }

    private Chart chart(LabelFit fitted, String label) {
        Chart.Builder chart = Chart.of(Chart.Kind.LINES, valueName + " by " + label)
                .categories(label)
                .series("At each " + label)
                .values(valueName, unit);
        for (LabelFit.Level level : fitted.levels()) {
            chart.add("typical", level.label(), Estimate.exactly(level.typical()))
                    .add("highest", level.label(), level.members().get(0).mean())
                    .add(
                            "lowest",
                            level.label(),
                            level.members().get(level.members().size() - 1).mean());
        }
        return chart.build(labelSentence().orElseThrow());
    }

    private ResultTable table(String title) {
        Map<Integer, String> playsLike = new HashMap<>();
        fit.ifPresent(fitted -> fitted.ratings()
                .forEach(rating -> playsLike.put(
                        rating.entry().position(), rating.playsLike().label())));
        List<String> headings = new ArrayList<>(List.of("Rank", "Name"));
        labels.ifPresent(column -> headings.addAll(List.of(column.heading(), "Plays like")));
        headings.addAll(List.of(valueName, ""));
        double longest =
                unit == Unit.RATE ? 1 : Math.max(Noise.ROUNDING, ranked.get(0).value());
        ResultTable.Builder table = ResultTable.titled(title, headings);
        for (int rank = 0; rank < ranked.size(); rank++) {
            Strength entry = ranked.get(rank);
            List<Cell> row = new ArrayList<>(List.of(Cell.count(rank + 1L), Cell.text(entry.name())));
            labels.ifPresent(column -> row.addAll(
                    List.of(column.cell(entry.position()), Cell.text(playsLike.getOrDefault(entry.position(), "")))));
            row.addAll(List.of(Cell.of(entry.mean(), unit), Cell.bar(entry.value() / longest)));
            table.row(row);
        }
        return table.build();
    }
}
