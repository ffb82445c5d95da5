package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Cost;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.run.FiredLines;
import fulcrum.analysis.run.Outcomes;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Quota;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The scenario as written, measured once.
 *
 * @param details everything that is folded below the findings
 */
record MainFigures(
        Function<Measured, Optional<Estimate>> estimates,
        Provenance.Basis basis,
        ResultTable data,
        List<Section> details,
        List<String> notes) {
    /** What the scenario's own trials may take, unless the user says how many to play. */
    private static final double USUAL_WORK = 4 * Budget.SECOND;

    /** Plots and counts of lines would make a program that takes longer than this too slow to write. */
    private static final double MOST_WORK_TO_WATCH = Budget.SECOND / 2;

    /** @param depth if the user has said; otherwise a million trials, or as many as take a few seconds */
    static MainFigures of(Scenario scenario, Cost cost, Optional<Effort.Depth> depth, Effort luck) {
        long usual = cost.trialsIn(USUAL_WORK - 2 * cost.setUp(), Cost.FEWEST_TRIALS, Effort.DEFAULT_TRIALS);
        Effort effort = luck.withDepth(depth.orElse(new Effort.Trials(usual)));
        if (cost.setUp() <= MOST_WORK_TO_WATCH) {
            Measurement measurement = watched(scenario, effort);
            boolean plotless = measurement.compiled().plots().isEmpty() && effort.depth() instanceof Effort.Exact;
            return of(
                    scenario,
                    measurement,
                    plotless
                            ? List.of(
                                    "There are no exact distributions for this scenario. Leave out --exact to sample them.")
                            : List.of());
        }
        try {
            return of(
                    scenario,
                    Measurement.of(scenario, Play.AS_WRITTEN, effort),
                    List.of("The scenario is too large for distributions, so they are left out."));
        } catch (Quota.Exceeded tooLarge) {
            if (depth.isPresent() || scenario.hasPerfectPlayers()) {
                throw tooLarge;
            }
            StepByStep few = StepByStep.of(scenario, cost, USUAL_WORK, effort);
            return new MainFigures(
                    few::find,
                    few.basis(),
                    few.data(),
                    List.of(),
                    List.of("The scenario is too large to play many trials at once, so only a few were played."));
        }
    }

    private static MainFigures of(Scenario scenario, Measurement measurement, List<String> notes) {
        Outcomes outcomes = new Outcomes(scenario, measurement);
        Plots plots = new Plots(measurement);
        List<Section> details = new ArrayList<>(outcomes.sections());
        details.addAll(List.of(plots.distributions(), plots.steps(), FiredLines.of(measurement)));
        return new MainFigures(measurement::find, measurement.basis(), outcomes.data(), details, notes);
    }

    /** What plots remember, such as the round, can be too much to follow exactly where the outcomes are not. */
    private static Measurement watched(Scenario scenario, Effort effort) {
        try {
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES, Play.Watch.PLOTS), effort);
        } catch (TooManyStates tooLarge) {
            if (!(effort.depth() instanceof Effort.Exact)) {
                throw tooLarge;
            }
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES), effort);
        }
    }

    Estimate mean(Collection<Actor> characters, Gauge gauge) {
        return Side.mean(estimates, characters, gauge);
    }
}
