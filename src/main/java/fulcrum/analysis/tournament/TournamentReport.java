package fulcrum.analysis.tournament;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.analysis.variant.Batch;
import fulcrum.engine.Equilibrium;
import fulcrum.game.Alliances;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Does one strategy dominate? */
public record TournamentReport(Tournament tournament, Standings standings, Optional<Estimate> goingFirst) {
    private static final int CYCLES_SHOWN = 3;

    /** A smaller share of a mix is an accident of the sample. */
    private static final double IN_THE_MIX = 0.005;

    public static TournamentReport play(Tournament tournament, Effort effort) {
        return new TournamentReport(
                tournament,
                tournament.play(Batch.stream(effort, 0)),
                tournament.worthOfGoingFirst(Batch.stream(effort, 1)));
    }

    public static Result of(Tournament tournament, Effort effort) {
        Meter meter = new Meter(effort);
        TournamentReport report = play(tournament, meter.effort());
        return Results.about(tournament.scenario(), meter.basis())
                .notes(Match.notes(tournament.scenario()))
                .lead(report.verdict())
                .section("Standings", report.ranking())
                .section(
                        "Head to head",
                        report.matrix(),
                        report.doubt(),
                        report.heatMap().asDetail())
                .section("Each side", report.sides().toArray(Block[]::new))
                .build(report.data());
    }

    public String verdict() {
        int best = standings.dominant().orElse(standings.ranking().get(0));
        String average = Numbers.rate(standings.average(best));
        if (standings.dominant().isPresent()) {
            boolean two = standings.names().size() == 2;
            return name(best) + " dominates: whatever it meets, "
                    + (two
                            ? name(1 - best) + " would not"
                            : "none of the other "
                                    + Numbers.count(standings.names().size() - 1L) + " would")
                    + " do a point better. It averages " + average + (two ? " against it." : " against them.");
        }
        if (standings.areAllAlike()) {
            return "The choice of strategy makes no difference here: all are within a point of each other.";
        }
        List<String> counters = standings
                .all()
                .filter(other -> standings.beats(other, best))
                .mapToObj(this::name)
                .toList();
        if (standings.others(best).allMatch(other -> standings.beats(best, other))) {
            return name(best) + " beats every other strategy here, and averages " + average
                    + ". It is not quite dominant: against some opponents, another would do better still.";
        }
        return "No strategy dominates. " + name(best) + " has the best average, " + average
                + (counters.isEmpty()
                        ? ", and nothing clearly beats it."
                        : ", but loses to " + Words.listed(counters) + ".")
                + " The choice that cannot be exploited is " + mix(standings.equilibrium()) + "." + cycles();
    }

    private String cycles() {
        List<String> cycles = standings.cycles().stream()
                .limit(CYCLES_SHOWN)
                .map(three -> name(three.get(0)) + " beats " + name(three.get(1)) + ", which beats "
                        + name(three.get(2)) + ", which beats " + name(three.get(0)))
                .toList();
        return cycles.isEmpty() ? "" : " Some go in a circle: " + String.join("; ", cycles) + ".";
    }

    public ResultTable ranking() {
        ResultTable.Builder table = ResultTable.titled("Standings", "Strategy", "Average", "", "Equilibrium", "Remark");
        Equilibrium mix = standings.equilibrium();
        for (int strategy : standings.ranking()) {
            double share = mix.shares().get(strategy);
            table.row(
                    Cell.text(name(strategy)),
                    Cell.of(standings.average(strategy), Unit.RATE),
                    Cell.bar(standings.average(strategy).value()),
                    Cell.rate(share < IN_THE_MIX ? 0 : share),
                    Cell.text(remark(strategy)));
        }
        return table.build();
    }

    private String remark(int strategy) {
        return standings.ranking().stream()
                .takeWhile(other -> other != strategy)
                .filter(other -> standings.playAlike(strategy, other))
                .findFirst()
                .map(twin -> "plays like " + name(twin))
                .or(() -> standings.dominator(strategy).map(better -> "dominated by " + name(better)))
                .orElse("");
    }

    /** Columns go by number, so that it fits a terminal. */
    private ResultTable matrix() {
        List<Integer> order = standings.ranking();
        List<String> columns = new ArrayList<>(List.of("Score against"));
        standings.all().forEach(place -> columns.add(Integer.toString(place + 1)));
        ResultTable.Builder table = ResultTable.titled("Head to head", columns);
        for (int strategy : order) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text((order.indexOf(strategy) + 1) + ". " + name(strategy))));
            order.forEach(other ->
                    row.add(Cell.rate(standings.headToHead(strategy, other).value())));
            table.row(row);
        }
        return table.build();
    }

    /** The matrix has no room for its intervals. */
    private Block doubt() {
        double widest = standings
                .all()
                .mapToDouble(strategy -> standings
                        .all()
                        .mapToDouble(
                                other -> standings.headToHead(strategy, other).margin())
                        .max()
                        .orElseThrow())
                .max()
                .orElseThrow();
        String margin = Numbers.margin(new Estimate(0, -widest, widest), Unit.RATE, 1);
        return Block.paragraph("Each score is from playing each side in turn"
                + (margin.isEmpty() ? "." : ", and is within " + margin + " points.")
                + " A win or a loss that both sides share counts as a tie.");
    }

    public Chart heatMap() {
        Chart.Builder chart = Chart.of(Chart.Kind.HEAT_MAP, "Each strategy against each")
                .categories("Opponent")
                .series("Strategy")
                .values("Score", Unit.RATE)
                .reference(0.5);
        for (int strategy : standings.ranking()) {
            standings
                    .ranking()
                    .forEach(other -> chart.add(name(strategy), name(other), standings.headToHead(strategy, other)));
        }
        return chart.build("The score of each row's strategy against each column's. " + verdict());
    }

    public List<Block> sides() {
        Alliances alliances = tournament.alliances();
        Equilibrium ours = standings.firstSidesEquilibrium();
        List<Block> blocks =
                new ArrayList<>(List.of(Block.paragraph("If each side picks the best of these strategies for itself, "
                        + alliances.name() + " plays " + mix(ours) + ", and "
                        + alliances.flipped().name() + " plays "
                        + mix(standings.secondSidesEquilibrium()) + ". That leaves " + alliances.name() + " about "
                        + Numbers.plain(ours.value(), Unit.RATE, 0) + ".")));
        goingFirst.ifPresent(gain -> blocks.add(Block.paragraph(
                gain.contains(0)
                        ? "Being listed first makes no measurable difference (" + Numbers.difference(gain, Unit.RATE)
                                + ")."
                        : "Being listed first rather than second is worth " + Numbers.difference(gain, Unit.RATE)
                                + " to " + alliances.name() + ", with the file's strategies.")));
        return blocks;
    }

    private String mix(Equilibrium mix) {
        List<Integer> played = standings
                .all()
                .filter(strategy -> mix.shares().get(strategy) >= IN_THE_MIX)
                .boxed()
                .sorted(Comparator.comparingDouble(strategy -> -mix.shares().get(strategy)))
                .toList();
        return played.size() == 1
                ? name(played.get(0))
                : played.stream()
                        .map(strategy -> name(strategy) + " "
                                + Numbers.plain(mix.shares().get(strategy), Unit.RATE, 0))
                        .collect(Collectors.joining(", ", "a mix (", ")"));
    }

    private ResultTable data() {
        ResultTable.Builder table = ResultTable.titled("Tournament", "strategy", "opponent", "seat", "value");
        for (int strategy : standings.ranking()) {
            for (int other : standings.ranking()) {
                BiConsumer<String, Estimate> row = (seat, score) -> table.row(
                        Cell.text(name(strategy)), Cell.text(name(other)), Cell.text(seat), Cell.of(score, Unit.RATE));
                row.accept("first", standings.asFirstSide(strategy, other));
                row.accept("second", standings.asSecondSide(strategy, other));
                row.accept("both", standings.headToHead(strategy, other));
            }
        }
        return table.build();
    }

    private String name(int strategy) {
        return standings.names().get(strategy);
    }
}
