package fulcrum.analysis.odds;

import static java.util.stream.Collectors.joining;

import fulcrum.dice.Distribution;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Puts what was found about some rolls into words, tables and charts.
 *
 * @param named present if the outcomes are not all whole numbers
 */
record OddsReport(List<RollOdds> rolls, List<Contest> contests, Optional<NamedOutcomes> named) {
    /** What is left out at each end of "nine rolls in ten". */
    private static final double TAIL = 0.05;

    Result result(Provenance.Basis basis) {
        Result.Builder result = Result.titled(title())
                .lead(lead())
                .provenance(Provenance.of(basis))
                .section(new Section(
                        "Read as", rolls.stream().map(OddsReport::reading).toList()));
        if (!contests.isEmpty()) {
            result.section("Higher roll wins", contestChart());
        }
        if (named.isEmpty() && (rolls.size() > 1 || !contests.isEmpty())) {
            result.section("Summary", summary());
        }
        named.map(NamedOutcomes::sections)
                .orElseGet(() -> new SpreadSection(rolls).sections())
                .forEach(result::section);
        if (basis instanceof Provenance.Sampled) {
            result.section("Checked against the exact odds", check());
        }
        return result.notes(notes())
                .build(contests.isEmpty() ? OddsData.ofRolls(rolls, named) : OddsData.ofContests(contests));
    }

    private String title() {
        if (contests.isEmpty()) {
            return rolls.stream().map(RollOdds::name).collect(joining(", ", "Odds of ", ""));
        }
        String against = " against " + contests.get(0).opponent().text();
        return contests.stream().map(contest -> contest.roll().text()).collect(joining(", ", "", against));
    }

    private String lead() {
        if (!contests.isEmpty()) {
            return contests.stream().map(OddsReport::verdict).collect(joining(" "));
        }
        if (named.isPresent()) {
            return named.get().lead();
        }
        if (rolls.size() == 1) {
            return describe(rolls.get(0));
        }
        return rolls.stream()
                .sorted(Comparator.comparingDouble(
                        odds -> -odds.chances().found().mean()))
                .map(odds -> odds.name() + " averages " + amount(odds.chances().mean()))
                .collect(joining("; ", "", "."));
    }

    private static String verdict(Contest contest) {
        Chances chances = contest.chances();
        return contest.roll().text() + " wins " + rate(chances.of(Contest.WIN)) + ", ties "
                + rate(chances.of(Contest.TIE)) + " and loses " + rate(chances.of(Contest.LOSS)) + " against "
                + contest.opponent().text() + ".";
    }

    private static String describe(RollOdds odds) {
        Distribution exact = odds.chances().exact();
        if (exact.min() == exact.max()) {
            return odds.name() + " comes to " + Numbers.count(exact.min()) + ".";
        }
        if (exact.min() == 0 && exact.max() == 1) {
            return odds.name() + " is 1 in " + rate(odds.chances().of(1)) + " of rolls, and 0 in the rest.";
        }
        Distribution found = odds.chances().found();
        return odds.name() + " averages " + amount(odds.chances().mean()) + ", with a standard deviation of "
                + Numbers.plain(found.standardDeviation(), Unit.AMOUNT) + " and a median of "
                + Numbers.count(found.lowEnd(0.5)) + ". At least nine rolls in ten fall in the range " + middle(found)
                + ".";
    }

    private static Block reading(RollOdds odds) {
        return Block.paragraph(odds.name() + ": " + odds.roll().words() + "."
                + (odds.roll().bounded() ? "" : " Its endless tail is cut."));
    }

    private Chart contestChart() {
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Higher roll wins")
                .categories("Outcome")
                .series("Roll")
                .values("Chance", Unit.RATE);
        for (Contest contest : contests) {
            String series = contests.size() > 1 ? contest.roll().text() : "";
            chart.add(series, "Win", contest.chances().of(Contest.WIN))
                    .add(series, "Tie", contest.chances().of(Contest.TIE))
                    .add(series, "Loss", contest.chances().of(Contest.LOSS));
        }
        return chart.build(lead());
    }

    private ResultTable summary() {
        ResultTable.Builder table =
                ResultTable.titled("Summary", "Roll", "Mean", "Standard deviation", "Median", "Nine in ten");
        for (RollOdds odds : rolls) {
            Distribution found = odds.chances().found();
            table.row(
                    Cell.text(odds.name()),
                    Cell.of(odds.chances().mean(), Unit.AMOUNT),
                    Cell.amount(found.standardDeviation()),
                    Cell.count(found.lowEnd(0.5)),
                    Cell.text(middle(found)));
        }
        return table.build();
    }

    private ResultTable check() {
        ResultTable.Builder table = ResultTable.titled(
                "Checked against the exact odds", "Roll", "Chi-square", "Degrees of freedom", "p", "Verdict");
        fits().forEach((name, fit) -> table.row(
                Cell.text(name),
                fit.tested() ? Cell.amount(fit.chiSquare()) : Cell.BLANK,
                Cell.count(fit.degrees()),
                fit.tested() ? Cell.amount(fit.p()) : Cell.BLANK,
                Cell.text(!fit.tested() ? "too little to test" : fit.agrees() ? "agrees" : "strays")));
        return table.build();
    }

    private Map<String, Fit> fits() {
        Map<String, Chances> all = new LinkedHashMap<>();
        rolls.forEach(odds -> all.put(odds.name(), odds.chances()));
        contests.forEach(contest ->
                all.put(contest.roll().text() + " against " + contest.opponent().text(), contest.chances()));
        Map<String, Fit> fits = new LinkedHashMap<>();
        all.forEach((name, chances) -> {
            if (chances.wasRolled()) {
                fits.put(name, chances.fit());
            }
        });
        return fits;
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        String endless = rolls.stream()
                .filter(odds -> !odds.roll().bounded())
                .map(RollOdds::name)
                .collect(joining(" or "));
        if (!endless.isEmpty()) {
            notes.add("There is no limit to " + endless + ". An endless tail is cut where the rest is too unlikely to "
                    + "change any figure: under one in 70 million billion.");
        }
        fits().forEach((name, fit) -> {
            if (!fit.agrees()) {
                notes.add("The rolls of " + name + " stray from the exact odds further than chance allows, but for one "
                        + "run in a thousand. Try another --seed.");
            }
        });
        return notes;
    }

    private static String middle(Distribution found) {
        int least = found.lowEnd(TAIL);
        int greatest = found.highEnd(TAIL);
        return Numbers.count(least) + (greatest > least ? " to " + Numbers.count(greatest) : "");
    }

    private static String rate(Estimate chance) {
        return Numbers.rate(chance);
    }

    private static String amount(Estimate mean) {
        return Numbers.estimate(mean, Unit.AMOUNT);
    }
}
