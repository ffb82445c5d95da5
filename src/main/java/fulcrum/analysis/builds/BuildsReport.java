package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.analysis.match.SolverBudget;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.variant.Headline;
import fulcrum.game.Creation;
import fulcrum.game.Gauge;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does one character build dominate? Is a stat useless? */
public record BuildsReport(Builds builds) {
    private static final int BEST_SHOWN = 10;
    private static final int WORST_SHOWN = 3;
    private static final int COUNTERS_SHOWN = 2;

    /** Optimal characters are solved anew for every match, so all those solutions together are held to this. */
    private static final long STATES_IN_ALL = 30_000_000;

    /** @param scenario as the user gave it */
    public static Result of(Scenario scenario, BuildMatchup matchup, Effort effort) {
        Meter meter = new Meter(effort);
        long matches = matchup.builds().size() * (matchup.rival().isEmpty() ? 8L : 60L);
        boolean affordable = SolverBudget.within(
                        STATES_IN_ALL / matches,
                        effort.watch(),
                        watch -> PerfectPlay.compile(StrongPlay.perfected(matchup.scenario()), Play.AS_WRITTEN, watch))
                .isPresent();
        BuildsReport report = new BuildsReport(Builds.ofAll(
                matchup.with(affordable ? StrongPlay::perfected : staged -> StrongPlay.scripted(staged, effort)),
                meter.effort()));
        Result.Builder result = Results.about(scenario, meter.basis())
                .notes(matchup.metric().gauge().equals(Gauge.SCORE) ? Match.notes(scenario) : List.of())
                .lead((report.verdict() + " " + report.statVerdict()).strip());
        if (!affordable) {
            result.note(
                    "Solving every match would take too long, so `optimal` and `strong` play one strategy here, learned with the file's own build.");
        }
        result.section("Ranking", Block.paragraph(report.method()), report.ranking())
                .section("The best, on fresh trials", report.finalists());
        if (!matchup.creation().stats().isEmpty()) {
            result.section(
                    "What a point is worth",
                    report.worths(),
                    report.worthChart().asDetail(),
                    report.curves().asDetail());
        }
        return result.build(report.data());
    }

    public String verdict() {
        Finalist best = builds.finalists().get(0);
        int ranked = builds.ranking().entries().size();
        String lead = "The best of " + Numbers.count(ranked, "build") + " is "
                + best.build().told(creation()) + ", with "
                + builds.matchup().metric().name() + " at " + Numbers.rate(best.score());
        if (builds.matchup().rival().isEmpty()) {
            return lead + " against the file's opposition.";
        }
        return lead + " on fresh trials, against " + Numbers.count(best.met(), "build") + ". "
                + (best.counters().isEmpty()
                        ? "None of them counters it."
                        : "It is countered by " + best.counters().size() + " of them.");
    }

    private String statVerdict() {
        if (builds.worths().size() < 2) {
            return builds.worths().stream()
                    .map(only -> "One more point in " + only.stat().name() + " is worth "
                            + Numbers.difference(only.gain(), Unit.RATE) + ".")
                    .collect(Collectors.joining());
        }
        StatWorth best = Collections.max(
                builds.worths(),
                Comparator.comparingDouble(worth -> worth.gain().value()));
        StatWorth worst = Collections.min(
                builds.worths(),
                Comparator.comparingDouble(worth -> worth.gain().value()));
        return best.gain().minus(worst.gain()).low() <= 0
                ? "No stat is measurably worth more than another."
                : "One more point is worth most in " + best.stat().name() + " ("
                        + Numbers.difference(best.gain(), Unit.RATE) + ") and least in "
                        + worst.stat().name() + " ("
                        + Numbers.difference(worst.gain(), Unit.RATE)
                        + (worst.stat().tests() == 0 ? "), which no conflict here tests." : ").");
    }

    public String method() {
        BuildMatchup matchup = builds.matchup();
        int panel = builds.ranking().panel().size();
        String field = panel == builds.ranking().entries().size()
                ? "every build"
                : "the same " + panel + " builds, drawn evenly from the strongest to the weakest,";
        return "Each build takes " + matchup.character().entry() + "'s place"
                + matchup.rival()
                        .map(rival -> " and meets " + field + " in " + rival.entry()
                                + "'s. Apart from their builds, both are copies of "
                                + matchup.character().entry() + ".")
                        .orElse(", against the opposition as the file has it.")
                + kit();
    }

    private String kit() {
        List<String> values = creation().kit().entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .sorted()
                .toList();
        return values.isEmpty() ? "" : " Whatever the file says, every build has " + Words.listed(values) + ".";
    }

    public ResultTable ranking() {
        List<Ranking.Entry> entries = builds.ranking().entries();
        ResultTable.Builder table = ResultTable.titled("The best and worst builds", columns("Rank", "Score", ""));
        for (int place = 0; place < entries.size(); place++) {
            if (place < BEST_SHOWN || place >= entries.size() - WORST_SHOWN) {
                table.row(row(place, Cell.bar(entries.get(place).score().value())));
            }
        }
        return table.build();
    }

    private ResultTable data() {
        ResultTable.Builder table = ResultTable.titled("Builds", columns("rank", "value"));
        IntStream.range(0, builds.ranking().entries().size()).forEach(place -> table.row(row(place)));
        return table.build();
    }

    private List<String> columns(String first, String... last) {
        List<String> columns = new ArrayList<>(List.of(first));
        creation().stats().forEach(stat -> columns.add(stat.name()));
        columns.addAll(builds.ranking().builds().get(0).choices().keySet());
        columns.addAll(List.of(last));
        return columns;
    }

    private List<Cell> row(int place, Cell... last) {
        Ranking.Entry entry = builds.ranking().entries().get(place);
        List<Cell> row = new ArrayList<>(List.of(Cell.count(place + 1L)));
        entry.build().stats().forEach(value -> row.add(Cell.count(value)));
        entry.build().choices().values().forEach(choice -> row.add(Cell.text(choice)));
        row.add(Cell.of(entry.score(), Unit.RATE));
        row.addAll(List.of(last));
        return row;
    }

    private ResultTable finalists() {
        ResultTable.Builder table = ResultTable.titled("The best, on fresh trials", "Build", "Score", "Countered by");
        for (Finalist finalist : builds.finalists()) {
            int more = finalist.counters().size() - COUNTERS_SHOWN;
            String counters = finalist.counters().stream()
                    .limit(COUNTERS_SHOWN)
                    .map(counter -> counter.build().brief() + " holds it to " + Numbers.rate(counter.score()))
                    .collect(Collectors.joining("; ", "", more > 0 ? "; and " + more + " more" : ""));
            table.row(
                    Cell.text(finalist.build().brief()),
                    Cell.of(finalist.score(), Unit.RATE),
                    Cell.text(counters.isEmpty() && builds.matchup().rival().isPresent() ? "none" : counters));
        }
        return table.build();
    }

    public ResultTable worths() {
        if (creation().allowed() instanceof Creation.Listed) {
            // A rules file does not say which conflicts call on a stat.
            ResultTable.Builder plain =
                    ResultTable.titled("What a point is worth", "Stat", "Points of score", "Remark");
            builds.worths()
                    .forEach(worth -> plain.row(
                            Cell.text(worth.stat().name()),
                            Cell.difference(worth.gain(), Unit.RATE),
                            Cell.text(remark(worth))));
            return plain.build();
        }
        ResultTable.Builder table = ResultTable.titled(
                "What a point is worth", "Stat", "Points of score", "Conflicts that test it", "Remark");
        for (StatWorth worth : builds.worths()) {
            table.row(
                    Cell.text(worth.stat().name()),
                    Cell.difference(worth.gain(), Unit.RATE),
                    Cell.amount(worth.stat().tests()),
                    Cell.text(remark(worth)));
        }
        return table.build();
    }

    private String remark(StatWorth worth) {
        List<StatWorth> tested = StatWorth.tested(builds.worths());
        if (!tested.contains(worth)) {
            return worth.stat().tests() == 0
                    ? "untested, so a dump stat here"
                    : worth.stat().grows() ? "raised in play" : "";
        }
        if (worth.equals(tested.get(0))) {
            return worth.outdoes(StatWorth.GOD, tested) ? "god stat" : "";
        }
        return worth.isDumpBeside(tested.get(0)) ? "dump stat" : "";
    }

    public Chart worthChart() {
        Chart.Builder chart = Chart.of(Chart.Kind.TORNADO, "What one more point in a stat is worth")
                .categories("Stat")
                .values(builds.matchup().metric().name(), Unit.RATE)
                .reference(0);
        builds.worths().stream()
                .sorted(Comparator.comparingDouble(worth -> -worth.gain().value()))
                .forEach(worth -> chart.add(worth.stat().name(), worth.gain()));
        return chart.build(statVerdict());
    }

    public Chart curves() {
        Chart.Builder chart = Headline.marked(
                        Chart.of(Chart.Kind.LINES, "Builds by the points in each stat"),
                        builds.matchup().metric())
                .categories("Points in the stat")
                .series("Stat");
        for (int value : builds.ranking().builds().stream()
                .flatMap(build -> build.stats().stream())
                .distinct()
                .sorted()
                .toList()) {
            for (int stat = 0; stat < creation().stats().size(); stat++) {
                String name = creation().stats().get(stat).name();
                String points = Integer.toString(value);
                builds.ranking().withStat(stat, value).ifPresent(score -> chart.add(name, points, score));
            }
        }
        return chart.build("The mean score of the builds that put each number of points in a stat. A line that falls"
                + " shows points that would do more elsewhere, or a stat that is better low.");
    }

    private Creation creation() {
        return builds.matchup().creation();
    }
}
