package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.run.FiredLines;
import fulcrum.analysis.run.Outcomes;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.game.Gauge;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Estimate;
import fulcrum.result.Result;
import fulcrum.result.Section;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Is it balanced? The verdict, then everything that was measured on the way to it. */
public final class BalanceReport {
    /** A score this near to 50% plays as even, and one further than {@link #LOPSIDED} as a foregone conclusion. */
    private static final double EVEN = 0.05;

    private static final double LOPSIDED = 0.25;

    private BalanceReport() {}

    public static Result of(Scenario scenario, Effort effort) {
        return of(scenario, Audit.inStepWith(effort), effort);
    }

    /** The effort is for the scenario itself; the audit has its own budget, and is left out if that is nothing. */
    public static Result of(Scenario scenario, Audit audit, Effort effort) {
        Measurement measurement = measure(scenario, effort);
        Outcomes outcomes = new Outcomes(scenario, measurement);
        String lead = verdict(outcomes.of(outcomes.protagonist(), Gauge.SCORE), outcomes.protagonistInWords()) + ": "
                + outcomes.sentence();
        Result.Builder result = Results.about(scenario, measurement.basis()).lead(lead);
        outcomes.sections().forEach(result::section);
        try {
            if (audit.seconds() > 0) {
                Audit.Outcome found = audit.of(scenario, effort);
                found.findings().forEach(result::finding);
                found.sections().forEach(result::section);
                result.lead(lead + " " + found.summary());
            }
        } catch (CancellationException stopped) {
            result.note("Stopped before the audit was done, so there are no findings.");
        }
        if (measurement.compiled().plots().isEmpty() && effort.depth() instanceof Effort.Exact) {
            result.note("There are no exact distributions for this scenario. Leave out --exact to sample them.");
        }
        Plots plots = new Plots(measurement);
        result.section(plots.distributions())
                .section(plots.steps())
                .section(FiredLines.of(measurement).asDetail());
        try {
            result.section(studies(scenario, effort));
        } catch (CancellationException stopped) {
            result.note("Stopped before the studies of the dice were done.");
        }
        return result.build(outcomes.data());
    }

    /** What plots remember, such as the round, can be too much to follow exactly where the outcomes are not. */
    private static Measurement measure(Scenario scenario, Effort effort) {
        try {
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES, Play.Watch.PLOTS), effort);
        } catch (TooManyStates tooLarge) {
            if (!(effort.depth() instanceof Effort.Exact)) {
                throw tooLarge;
            }
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES), effort);
        }
    }

    static String verdict(Estimate score, String who) {
        if (score.low() >= 0.5 - EVEN && score.high() <= 0.5 + EVEN) {
            return "Evenly matched";
        }
        if (score.low() <= 0.5 + EVEN && score.high() >= 0.5 - EVEN) {
            return score.margin() > EVEN / 5 ? "Too few trials to call" : "On the edge of even";
        }
        return (Math.abs(score.value() - 0.5) > LOPSIDED ? "Lopsided" : "Tilted")
                + (score.value() > 0.5 ? " in favour of " : " against ")
                + who;
    }

    private static Section studies(Scenario scenario, Effort effort) {
        List<Block> blocks = scenario.game().studies(scenario).stream()
                .flatMap(study -> SideStudy.of(study, effort.watch()).stream())
                .toList();
        return new Section("What the dice alone do", blocks).asDetail();
    }
}
