package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.game.Alliances;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What is each option worth, and which are not worth having? */
public record OptionsReport(List<Appraisal> appraisals) {
    public static Result of(Scenario scenario, List<Alliances> sides, PlayBudget budget, Effort effort) {
        Meter meter = new Meter(effort);
        OptionsReport report = new OptionsReport(Appraisal.all(scenario, sides, budget, meter.effort()));
        return Results.about(scenario, report.isSolved() ? new Provenance.Exact() : meter.basis())
                .notes(Match.notes(scenario))
                .lead(report.verdict())
                .section(report.section())
                .build(report.data());
    }

    /** Whether play was perfect, rather than learned. */
    public boolean isSolved() {
        return appraisals.stream()
                .flatMap(appraisal -> appraisal.worths().stream())
                .allMatch(worth -> worth.learned().isEmpty());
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
            return appraisals.isEmpty()
                    ? "This game has no options to forbid."
                    : "Nobody in this scenario ever has one of the game's options.";
        }
        Worth most = worths.get(0);
        List<String> dead = appraisals.stream()
                .filter(Appraisal::isDead)
                .map(one -> one.option().name())
                .toList();
        return (most.isDead()
                        ? isSolved()
                                ? "No option makes a difference here."
                                : "Learned play found no use for any option here."
                        : (isSolved() ? "Worth most is " : "Under learned play, worth most is ")
                                + most.option().phrase() + ": " + most.side().name() + " loses "
                                + Numbers.points(most.loss()) + " without it.")
                + (dead.isEmpty() || most.isDead()
                        ? ""
                        : (isSolved()
                                        ? " Worth less than half a point here: "
                                        : " Learned play found less than half a point in: ")
                                + Words.listed(dead) + ".");
    }

    private String method() {
        return "An option's worth is the score that a side loses when it alone may not use it. "
                + (isSolved()
                        ? "Play is solved: it is perfect, with the option and without."
                        : "Play is learned, with the option and without, and can be some points from perfect play either"
                                + " way: more in a long scenario, or where a use was missed. The intervals cover only the"
                                + " luck of the trials.");
    }

    private ResultTable table() {
        ResultTable.Builder table = ResultTable.titled(
                "What each option is worth", "Option", "Side", "What it adds to the score", "Remark");
        for (Appraisal appraisal : ranked()) {
            Cell name = Cell.text(appraisal.option().name());
            if (appraisal.worths().isEmpty()) {
                table.row(name, Cell.BLANK, Cell.BLANK, Cell.text("untested: it never comes up here"));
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

    private String remark(Appraisal appraisal) {
        if (!appraisal.isDead()) {
            return "";
        }
        return appraisal.doubt().map(doubt -> "idle here, but " + doubt).orElse(isSolved() ? "dead" : "no use found")
                + appraisal
                        .revival()
                        .map(revival ->
                                "; worth " + Numbers.points(revival.worth().loss()) + " at " + revival.assignment())
                        .orElse(
                                isSolved()
                                                && appraisal.option().price().isPresent()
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

    private ResultTable data() {
        ResultTable.Builder table =
                ResultTable.titled("Options", "option", "side", "value", "with", "without", "comes_alive_at");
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
