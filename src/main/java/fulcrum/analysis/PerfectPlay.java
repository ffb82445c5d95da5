package fulcrum.analysis;

import fulcrum.engine.exact.Solver;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives {@code strategy: optimal} its meaning, for every command. */
public final class PerfectPlay {
    private PerfectPlay() {}

    /**
     * The scenario's program, with the solver's choices written in for its optimal characters. The first of them and
     * their allies play for their leader's score, and any others against it.
     */
    public static Compiled compile(Scenario scenario, Play play, Watch watch) {
        List<Actor> optimal = scenario.cast().stream().filter(Actor::isOptimal).toList();
        if (optimal.isEmpty()) {
            return scenario.compile(play);
        }
        List<Actor> side = scenario.conflicts().stream()
                .flatMap(conflict -> conflict.sides().stream())
                .filter(members -> members.contains(optimal.get(0)))
                .findFirst()
                .orElseThrow();
        Set<String> allies = new HashSet<>();
        Set<String> foes = new HashSet<>();
        optimal.forEach(actor -> (side.contains(actor) ? allies : foes).add(actor.name()));
        String score = new Measured(side.get(0).name(), Gauge.SCORE).name();
        Set<String> metrics = new HashSet<>(play.metrics());
        if (!metrics.isEmpty()) {
            metrics.add(score);
        }
        Compiled open = scenario.compile(new Play(play.watched(), play.open(), play.forbidden(), metrics));
        Solver.Contest contest = new Solver.Contest(open.program().metric(score), allies, foes);
        return new Compiled(
                Solver.solve(open.program(), contest, watch).program(), open.metrics(), open.lines(), open.plots());
    }
}
