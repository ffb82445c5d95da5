package fulcrum.analysis.run;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.TargetWords;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.util.List;

/** What happens? If the file has targets, also whether they are met. */
public final class Run {
    /** What is watched decides the luck too, so a run's figures can be had again only with this. */
    public static final Play PLAY = Play.AS_WRITTEN.watching(Play.Watch.LINES);

    private Run() {}

    /** With how often each strategy line fired. */
    public static Result of(Scenario scenario, Effort effort) {
        return of(scenario, PLAY, effort, true);
    }

    /** The very same figures, for when nothing but the metrics will be read. */
    public static Result metricsOnly(Scenario scenario, Effort effort) {
        // Counting lines changes no exact result, so there it can be left out.
        return of(scenario, effort.depth() instanceof Effort.Exact ? Play.AS_WRITTEN : PLAY, effort, false);
    }

    private static Result of(Scenario scenario, Play play, Effort effort, boolean inWords) {
        List<Target> targets = Saved.targets(scenario);
        Measurement measurement = TargetCheck.settle(Measurement.of(scenario, play, effort), targets, effort);
        Outcomes outcomes = new Outcomes(scenario, measurement);
        Result.Builder result = opening(scenario, measurement, outcomes);
        if (inWords) {
            outcomes.sections().forEach(result::section);
            result.section(FiredLines.of(measurement));
        } else {
            outcomes.walkovers().ifPresent(result::note);
        }
        return result.build(outcomes.data());
    }

    /** Who wins, and whether the file's targets are met. */
    public static Result.Builder opening(Scenario scenario, Measurement measurement, Outcomes outcomes) {
        List<Target> targets = Saved.targets(scenario);
        Result.Builder result = Results.about(scenario, measurement.basis()).lead(outcomes.sentence());
        if (!targets.isEmpty()) {
            TargetCheck check = new TargetCheck(targets, new VariantEstimates(measurement));
            TargetWords.addTo(result, check).lead(outcomes.sentence() + " " + TargetWords.sentence(check));
        }
        return result;
    }
}
