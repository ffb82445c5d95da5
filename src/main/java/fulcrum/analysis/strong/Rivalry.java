package fulcrum.analysis.strong;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Watch;
import fulcrum.analysis.match.SolverBudget;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.PlannedScenario;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who adapts to whom, and for what.
 *
 * @param ours who want the objective high
 * @param theirs who want it low; nobody, if the others keep their strategies
 * @param play what anyone is forbidden
 */
public record Rivalry(
        Scenario scenario, Alliances alliances, List<Actor> ours, List<Actor> theirs, Measured objective, Play play) {
    /** Both sides adapt, for and against the first's score. If there are not just two, it alone does. */
    public static Rivalry of(Scenario scenario, Alliances alliances) {
        return new Rivalry(
                scenario,
                alliances,
                alliances.ours(),
                alliances.opposed() ? alliances.theirs() : List.of(),
                alliances.score(),
                Play.AS_WRITTEN);
    }

    public Rivalry with(Play other) {
        return new Rivalry(scenario, alliances, ours, theirs, objective, other);
    }

    /** With everyone starting from a written strategy. */
    Rivalry scripted() {
        Scenario scripted = ScenarioEdits.scripted(scenario);
        return new Rivalry(
                scripted, Alliances.around(scripted, alliances.leader().name()), ours, theirs, objective, play);
    }

    /** For learning, in which everyone starts from a written strategy. */
    public PlanMatches matches() {
        return new PlanMatches(new PlannedScenario(ScenarioEdits.scripted(scenario), ours, theirs), play, objective);
    }

    List<Actor> adapting() {
        return Stream.concat(ours.stream(), theirs.stream()).toList();
    }

    /** The objective under perfect play by all who adapt. */
    public Estimate solved(int threads, Watch watch) {
        return PerfectPlay.of(
                        scenario,
                        play.leavingOpen(adapting()).measuringOnly(List.of(objective)),
                        alliances,
                        objective,
                        threads,
                        watch)
                .measurement()
                .estimate(objective);
    }

    /** Unless that takes more than about this many states, or perfect players would put off the end for ever. */
    public Optional<Estimate> solvedWithin(long states, Effort effort) {
        return SolverBudget.within(states, effort.watch(), watch -> Outcome.of(() -> solved(effort.threads(), watch)))
                .filter(outcome -> outcome.fault().isEmpty())
                .map(Outcome::orElseThrow);
    }
}
