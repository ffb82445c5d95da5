package fulcrum.analysis.tournament;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.analysis.variant.Noise;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The tournament of a game with one side: each strategy plays the scenario alone. */
public final class Solitaire {
    private record Entry(String strategy, Estimate score) {}

    private Solitaire() {}

    public static boolean fits(Scenario scenario) {
        return Alliances.of(scenario).theirs().isEmpty();
    }

    public static Result of(Scenario scenario, List<String> named, Effort effort) {
        Alliances alliances = Alliances.of(scenario);
        List<String> strategies = Tournament.entrants(scenario, named);
        Meter meter = new Meter(effort);
        List<Estimate> scores = Match.all(
                strategies.stream()
                        .map(strategy -> Match.ofSide(
                                () -> scenario.with(ScenarioEdits.playing(alliances.ours(), strategy)),
                                Play.AS_WRITTEN,
                                alliances.scores(scenario)))
                        .toList(),
                meter.effort());
        List<Entry> ranked = IntStream.range(0, strategies.size())
                .mapToObj(i -> new Entry(strategies.get(i), scores.get(i)))
                .sorted(Comparator.comparingDouble(entry -> -entry.score().value()))
                .toList();
        ResultTable.Builder standings = ResultTable.titled("Standings", "Strategy", "Score", "");
        ResultTable.Builder data = ResultTable.titled("Tournament", "strategy", "opponent", "seat", "value");
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Each strategy alone")
                .categories("Strategy")
                .values("Score", Unit.RATE);
        for (Entry entry : ranked) {
            Cell score = Cell.of(entry.score(), Unit.RATE);
            standings.row(
                    Cell.text(entry.strategy()), score, Cell.bar(entry.score().value()));
            data.row(Cell.text(entry.strategy()), Cell.BLANK, Cell.text("first"), score);
            chart.add(entry.strategy(), entry.score());
        }
        String lead = "Nobody opposes " + alliances.name() + ", so each strategy plays alone. " + verdict(ranked);
        return Results.about(scenario, meter.basis())
                .notes(Match.notes(scenario))
                .lead(lead)
                .section("Standings", standings.build(), chart.build(lead).asDetail())
                .build(data.build());
    }

    private static String verdict(List<Entry> ranked) {
        Entry best = ranked.get(0);
        Entry next = ranked.get(1);
        Estimate gap = best.score().minus(next.score());
        return Noise.among(ranked.size()).sign(gap) > 0
                ? best.strategy() + " scores most, and leads " + next.strategy() + " by " + Numbers.points(gap) + "."
                : "There is no measurable difference between the best two, " + best.strategy() + " and "
                        + next.strategy() + ".";
    }
}
