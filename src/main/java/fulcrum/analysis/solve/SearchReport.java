package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.search.Distillation;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.SearchGoal;
import fulcrum.analysis.search.StrategySearch;
import fulcrum.analysis.strong.DoubleOracle;
import fulcrum.analysis.strong.Learned;
import fulcrum.analysis.strong.Rivalry;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Noise;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Strong play written in the strategy language, and measured on fresh trials: one side's reply, or what both learn. */
public final class SearchReport {
    private static final double WORK = 40 * Workload.SECOND;

    /** With a solution to start from, the search has less to find, and the solving takes time too. */
    private static final double WORK_AFTER_SOLVING = 20 * Workload.SECOND;

    private static final double WORK_TO_CHECK = 8 * Workload.SECOND;
    private static final String TOO_LARGE = "This scenario is too large to solve, so ";

    private SearchReport() {}

    /** The first side's reply to the file's strategies. */
    public static Result of(Problem problem, Effort effort) {
        return reply(problem, effort, true);
    }

    /** What both sides learn from each other, or one alone if it has no opponent. */
    public static Result learning(Problem problem, Effort effort) {
        return problem.bothSides() ? both(problem, effort, "Both sides") : reply(problem, effort, true);
    }

    /** In place of perfect play. */
    static Result instead(Problem problem, Effort effort) {
        return problem.bothSides() ? both(problem, effort, TOO_LARGE + "both sides") : reply(problem, effort, false);
    }

    private static Result reply(Problem problem, Effort effort, boolean mayBeSolved) {
        Alliances alliances = problem.alliances();
        Scenario scenario = StrongPlay.scripted(problem.scenario(), effort);
        SearchGoal goal = SearchGoal.of(scenario, alliances.ours(), problem.objective());
        Plan own = Plan.of(scenario, scenario.inCast(alliances.leader().name()).strategy());
        Optional<Distillation> distilled = mayBeSolved
                ? Distillation.of(
                        scenario,
                        Alliances.around(scenario, alliances.leader().name()),
                        problem.objective(),
                        own,
                        effort)
                : Optional.empty();
        List<Plan> starts = Stream.of(
                        List.of(own), distilled.map(Distillation::plans).orElse(List.of()), Plan.library(scenario))
                .flatMap(List::stream)
                .toList();
        Effort luck = Batch.stream(effort, 0);
        StrategySearch.Found found = distilled
                .map(perfect -> StrategySearch.upTo(perfect.value(), goal, starts, WORK_AFTER_SOLVING, luck))
                .orElseGet(() -> StrategySearch.of(goal, starts, WORK, luck));
        Playbook playbook = StrategySearch.shortened(goal, found.plan(), Batch.stream(effort, 2))
                .playbook();
        String name = Playbook.freeName(scenario, "searched");
        Scenario played = playbook.playedBy(scenario, alliances.ours(), name);
        Measurement measurement = Measurement.of(played, Play.AS_WRITTEN, effort);
        Estimate reached = measurement.estimate(problem.objective());
        Unit unit = problem.unit();
        String bound =
                "a lower bound on what perfect play by " + alliances.name() + " gets against the file's strategies";
        Result.Builder result = Results.about(problem.scenario(), measurement.basis())
                .lead((mayBeSolved ? "" : TOO_LARGE + "a strong reply was searched for instead. ")
                        + "With the best of " + Numbers.count(found.tried()) + " strategies tried, "
                        + compared(problem, scenario, reached, effort) + " "
                        + distilled
                                .map(perfect -> givenAway(perfect.value(), reached, unit))
                                .orElse("That is " + bound + "."))
                .note("These figures are for a searched strategy, not for perfect play: " + bound + ".")
                .notes(
                        problem.scenario().hasPerfectPlayers()
                                ? List.of(
                                        "Characters who are `optimal` or `strong` in the file play learned priority lists here.")
                                : List.of())
                .section(
                        "The strategy, ready to paste",
                        Block.yaml(playbook.yaml(name)),
                        Block.paragraph(giving(name, alliances.ours())));
        return finished(result, played, measurement, "searched");
    }

    private static Result both(Problem problem, Effort effort, String who) {
        Scenario scenario = ScenarioEdits.scripted(problem.scenario());
        Alliances alliances = problem.alliances();
        Rivalry rivalry = new Rivalry(
                scenario, alliances, alliances.ours(), alliances.theirs(), problem.objective(), Play.AS_WRITTEN);
        PlanMatches matches = rivalry.matches();
        Learned found = DoubleOracle.of(matches, Batch.stream(effort, 0)).learn(WORK);
        boolean mixed = !found.mixes().equals(found.unmixed());
        Learned learned = found.tidied(matches, Batch.stream(effort, 4));
        double check = WORK_TO_CHECK / (mixed ? 2 : 1);
        List<Estimate> gains =
                DoubleOracle.stillToGain(matches, learned, learned.unmixed(), check, Batch.stream(effort, 2));
        List<Estimate> mixedGains = mixed
                ? DoubleOracle.stillToGain(matches, learned, learned.mixes(), check, Batch.stream(effort, 3))
                : List.of();
        Scenario played = learned.playedIn(scenario);
        Measurement measurement = Measurement.of(played, Play.AS_WRITTEN, effort);
        Unit unit = problem.unit();
        String title = "What one more search gains";
        ResultTable.Builder table = mixed
                ? ResultTable.titled(title, "Side", "When both play the lists above", "When both mix")
                : ResultTable.titled(title, "Side", "When both play the lists above");
        List<String> entries = new ArrayList<>();
        List<String> givings = new ArrayList<>();
        for (int side = 0; side < gains.size(); side++) {
            List<Actor> members = learned.planned().side(side);
            String name = played.inCast(members.get(0).name()).strategy().name();
            entries.add(learned.sides().get(side).safest().playbook().entry(name));
            givings.add(giving(name, members));
            Cell label = Cell.text((side == 0 ? alliances : alliances.flipped()).name());
            if (mixed) {
                table.row(label, gained(gains.get(side), unit), gained(mixedGains.get(side), unit));
            } else {
                table.row(label, gained(gains.get(side), unit));
            }
        }
        Result.Builder result = Results.about(problem.scenario(), measurement.basis())
                .lead(who + " learned from each other, and tried " + Numbers.count(learned.tried())
                        + " strategies. With the safest of each, "
                        + compared(problem, scenario, measurement.estimate(problem.objective()), effort) + " "
                        + stillToGain(gains, unit)
                        + (mixed
                                ? " If each side instead draws one of its strategies for each trial, in its best mix, "
                                        + problem.goal() + " is " + Numbers.estimate(learned.value(), unit) + ". "
                                        + stillToGain(mixedGains, unit)
                                : ""))
                .note("These figures are for learned strategies, not for perfect play.")
                .section(
                        "The strategies, ready to paste",
                        Block.yaml("strategies:\n" + String.join("\n", entries)),
                        Block.paragraph(String.join(" ", givings)))
                .section("What is still to gain", table.build());
        return finished(result, played, measurement, "learned");
    }

    private static Cell gained(Estimate gain, Unit unit) {
        return gain.low() > 0 ? Cell.difference(gain, unit) : Cell.text("nothing measurable");
    }

    private static String stillToGain(List<Estimate> gains, Unit unit) {
        return StrongPlay.stillToGain(Collections.max(gains, Comparator.comparingDouble(Estimate::value)), unit);
    }

    private static String compared(Problem problem, Scenario written, Estimate reached, Effort effort) {
        String now = problem.goal() + " is " + Numbers.estimate(reached, problem.unit());
        if (problem.scenario().hasPerfectPlayers()) {
            return now + ".";
        }
        Estimate before = Match.of(() -> written, problem.objective()).measure(Batch.stream(effort, 1));
        Estimate gain = reached.minus(before);
        return now + ", against " + Numbers.estimate(before, problem.unit()) + " as written ("
                + (gain.contains(0) ? "no measurable difference" : Numbers.difference(gain, problem.unit())) + ").";
    }

    private static String givenAway(double perfect, Estimate reached, Unit unit) {
        Estimate gap = Estimate.exactly(perfect).minus(reached);
        return "Perfect play gets " + Numbers.estimate(Estimate.exactly(perfect), unit)
                + ", so the short form gives away "
                + (gap.low() <= Noise.ROUNDING
                        ? "nothing measurable"
                        : unit == Unit.RATE ? Numbers.points(gap) : Numbers.estimate(gap, unit))
                + ".";
    }

    private static String giving(String name, List<Actor> side) {
        return "Give `strategy: " + name + "` to "
                + Words.listed(side.stream()
                        .map(actor -> actor.entry().text())
                        .distinct()
                        .toList()) + ".";
    }

    private static Result finished(Result.Builder result, Scenario played, Measurement measurement, String play) {
        Outcomes outcomes = new Outcomes(played, measurement);
        outcomes.sections().forEach(result::section);
        return result.build(outcomes.data().withColumn("play", row -> Cell.text(play)));
    }
}
