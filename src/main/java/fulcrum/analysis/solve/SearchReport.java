package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;

/** A strong reply to the file's strategies, written in the strategy language and measured on fresh trials. */
public final class SearchReport {
    private SearchReport() {}

    public static Result of(Problem problem, Effort effort) {
        return told(problem, effort, "");
    }

    /** In place of perfect play. */
    static Result instead(Problem problem, Effort effort) {
        return told(
                problem, effort, "This scenario is too large to solve, so a strong reply was searched for instead. ");
    }

    private static Result told(Problem problem, Effort effort, String why) {
        StrategySearch.Found found = StrategySearch.of(problem, Batch.stream(effort, 0));
        Measurement measurement = Measurement.of(found.scenario(), Play.AS_WRITTEN, effort);
        Estimate reached = measurement.estimate(problem.objective());
        Estimate written = Match.of(() -> Restaging.scripted(problem.scenario()), problem.objective())
                .measure(Batch.stream(effort, 1));
        Estimate gain = reached.minus(written);
        Unit unit = problem.unit();
        String side = problem.camps().name();
        String bound = "a lower bound on what perfect play by " + side + " gets against the file's strategies";
        Outcomes outcomes = new Outcomes(found.scenario(), measurement);
        Result.Builder result = Results.about(problem.scenario(), measurement.basis())
                .lead(why + "With the best of " + Numbers.count(found.tried()) + " strategies tried, "
                        + problem.goal() + " is " + Numbers.estimate(reached, unit) + ", against "
                        + Numbers.estimate(written, unit) + " as written ("
                        + (gain.contains(0) ? "no measurable difference" : Numbers.difference(gain, unit))
                        + "). That is " + bound + ".")
                .note("These figures are for a searched strategy, not for perfect play: " + bound + ".")
                .section(
                        "The strategy, ready to paste",
                        Block.yaml(found.playbook().yaml(found.name())),
                        Block.paragraph("Give `strategy: " + found.name() + "` to "
                                + Words.listed(problem.camps().ours().stream()
                                        .map(actor -> actor.entry().text())
                                        .distinct()
                                        .toList())
                                + "."));
        outcomes.sections().forEach(result::section);
        return result.build(outcomes.data().withColumn("play", row -> Cell.text("searched")));
    }
}
