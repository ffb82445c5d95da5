package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.analysis.match.Workload;
import fulcrum.game.Camps;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.Section;
import fulcrum.result.Table;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What is each option worth, and which are not worth having? */
public record OptionsReport(List<Appraisal> appraisals, boolean perfectPlay) {
    private static final double WORK = 10 * Workload.SECOND;

    public static long usualTrials(Scenario scenario) {
        long matches = 2L * Appraisal.MATCHES * scenario.game().options().size();
        return Math.max(
                Appraisal.FEWEST_USUAL_TRIALS, Workload.of(scenario).trialsEach(matches, WORK, Appraisal.USUAL_TRIALS));
    }

    public static Result of(Scenario scenario, List<Camps> sides, Effort effort) {
        Meter meter = new Meter(effort);
        OptionsReport report = new OptionsReport(
                Appraisal.all(scenario, sides, meter.effort()), effort.depth() instanceof Effort.Exact);
        return Results.about(scenario, meter.basis())
                .notes(Match.notes(scenario))
                .lead(report.verdict())
                .section(report.section())
                .build(report.data());
    }

    public Section section() {
        List<Block> blocks = new ArrayList<>(List.of(Block.paragraph(method()), table()));
        chart().ifPresent(chart -> blocks.add(chart.asDetail()));
        return new Section("What each option is worth", blocks);
    }

    private String verdict() {
        List<Worth> worths = ranked().stream()
                .flatMap(appraisal -> appraisal.most().stream())
                .toList();
        if (worths.isEmpty()) {
            return "Nobody in this scenario ever has one of the game's options.";
        }
        Worth most = worths.get(0);
        List<String> dead = appraisals.stream()
                .filter(Appraisal::isDead)
                .map(one -> one.option().name())
                .toList();
        return (most.isDead()
                        ? "No option makes a difference here."
                        : "Worth most is " + most.option().meaning() + ": "
                                + most.side().name() + " loses " + Numbers.points(most.loss()) + " without it.")
                + (dead.isEmpty() || most.isDead()
                        ? ""
                        : " Worth less than half a point here: " + Words.listed(dead) + ".");
    }

    private String method() {
        return "An option's worth is the score that a side loses when it alone may not use it. "
                + (perfectPlay
                        ? "Both sides play perfectly."
                        : "The side plays the best of the file's and the built-in strategies, with the option and"
                                + " without, against the file's opponents.");
    }

    private Table table() {
        Table.Builder table =
                Table.titled("What each option is worth", "Option", "Side", "What it adds to the score", "Remark");
        for (Appraisal appraisal : ranked()) {
            Cell name = Cell.text(appraisal.option().name());
            if (appraisal.worths().isEmpty()) {
                table.row(
                        name, Cell.BLANK, Cell.BLANK, Cell.text("untested: never comes up with the file's strategies"));
            }
            for (Worth worth : appraisal.worths()) {
                boolean first = worth.equals(appraisal.worths().get(0));
                table.row(
                        name,
                        Cell.text(worth.side().name()),
                        Cell.difference(worth.loss(), Unit.RATE),
                        Cell.text(first ? remark(appraisal) : ""));
            }
        }
        return table.build();
    }

    private static String remark(Appraisal appraisal) {
        if (!appraisal.isDead()) {
            return "";
        }
        return appraisal.doubt().map(doubt -> "idle here, but " + doubt).orElse("dead")
                + appraisal
                        .revival()
                        .map(revival ->
                                "; worth " + Numbers.points(revival.worth().loss()) + " at " + revival.assignment())
                        .orElse(
                                appraisal.option().price().isPresent()
                                                && appraisal.doubt().isEmpty()
                                        ? " at any price"
                                        : "");
    }

    public Optional<Chart> chart() {
        Chart.Builder chart = Chart.of(Chart.Kind.TORNADO, "What a side gains from each option")
                .categories("Option")
                .series("Side")
                .values("Score", Unit.RATE)
                .reference(0);
        ranked().forEach(appraisal -> appraisal
                .worths()
                .forEach(worth ->
                        chart.add(worth.side().name(), appraisal.option().name(), worth.loss())));
        return Optional.of(chart.build(verdict()))
                .filter(built -> !built.points().isEmpty());
    }

    private Table data() {
        Table.Builder table = Table.titled("Options", "option", "side", "value", "with", "without", "comes_alive_at");
        for (Appraisal appraisal : ranked()) {
            appraisal
                    .worths()
                    .forEach(worth -> table.row(
                            Cell.text(appraisal.option().name()),
                            Cell.text(worth.side().name()),
                            Cell.difference(worth.loss(), Unit.RATE),
                            Cell.rate(worth.with().value()),
                            Cell.rate(worth.without().value()),
                            Cell.text(appraisal
                                    .revival()
                                    .map(Appraisal.Revival::assignment)
                                    .orElse(""))));
        }
        return table.build();
    }

    private List<Appraisal> ranked() {
        return appraisals.stream()
                .sorted(Comparator.comparingDouble(appraisal ->
                        -appraisal.most().map(worth -> worth.loss().value()).orElse(-1.0)))
                .toList();
    }
}
