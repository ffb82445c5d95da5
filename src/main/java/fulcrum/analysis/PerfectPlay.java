package fulcrum.analysis;

import fulcrum.analysis.strong.Learned;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.engine.exact.Solution;
import fulcrum.engine.exact.Solver;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A scenario that has been solved. It also gives {@code strategy: optimal} its meaning, for every command.
 *
 * @param open the program with the decisions still left to the solver
 */
public record PerfectPlay(Compiled open, Solution solution) {
    /**
     * The scenario's program, with the solver's choices written in for its optimal characters. The side of the first of
     * them to enter a conflict plays for its leader's score, and any others against it.
     */
    public static Compiled compile(Scenario written, Play play, Watch watch) {
        return compile(written, play, 1, watch);
    }

    /** @param threads for working out what {@code strong} comes to */
    static Compiled compile(Scenario written, Play play, int threads, Watch watch) {
        Optional<Learned> learned = StrongPlay.learnedIn(written, play, threads, watch);
        if (learned.isPresent()) {
            return learned.get().compile(written, play);
        }
        Scenario scenario = StrongPlay.perfected(written);
        if (!scenario.hasPerfectPlayers()) {
            return scenario.compile(play);
        }
        Alliances alliances = campsOf(scenario);
        return of(scenario, play, alliances, alliances.score(), watch).compiled();
    }

    /** Seen from the first character to enter a conflict whose play is left to Fulcrum. */
    public static Alliances campsOf(Scenario scenario) {
        Actor first = scenario.conflicts().stream()
                .flatMap(conflict -> conflict.members().stream())
                .filter(Actor::isOptimal)
                .findFirst()
                .orElseThrow();
        Alliances alliances = Alliances.around(scenario, first);
        requireLinked(scenario, alliances);
        return alliances;
    }

    /** On this thread alone. */
    public static PerfectPlay of(Scenario scenario, Play play, Alliances alliances, Measured objective, Watch watch) {
        return of(scenario, play, alliances, objective, 1, watch);
    }

    /** Of the characters who are optimal or left open, ours play for the objective and theirs against it. */
    public static PerfectPlay of(
            Scenario scenario, Play play, Alliances alliances, Measured objective, int threads, Watch watch) {
        Set<String> metrics = new HashSet<>(play.metrics());
        if (!metrics.isEmpty()) {
            metrics.add(objective.name());
        }
        Compiled open = scenario.compile(new Play(play.watched(), play.open(), play.forbidden(), metrics));
        int metric = open.program().metric(objective.name());
        OptionalInt divisor =
                open.divisor(metric).stream().mapToInt(Compiled.Divisor::count).findFirst();
        Solver.Contest contest =
                new Solver.Contest(metric, divisor, solved(alliances.ours(), play), solved(alliances.theirs(), play));
        return new PerfectPlay(open, Solver.solve(open.program(), contest, threads, watch));
    }

    /** The program with perfect play written in, for the sampler and the narrator. */
    public Compiled compiled() {
        return open.with(solution.program());
    }

    public Measurement measurement() {
        return new Enumeration(open, solution.expectations());
    }

    private static Set<String> solved(List<Actor> side, Play play) {
        return side.stream()
                .filter(actor -> actor.isOptimal() || play.open().contains(actor.name()))
                .map(Actor::name)
                .collect(Collectors.toSet());
    }

    /** One solution has one objective, to which a third party's score would make no difference. */
    private static void requireLinked(Scenario scenario, Alliances alliances) {
        List<Actor> others = scenario.cast().stream()
                .filter(actor -> actor.isOptimal() && !alliances.ours().contains(actor))
                .toList();
        if (!others.isEmpty() && !(alliances.opposed() && alliances.theirs().containsAll(others))) {
            throw new Refusal("Perfect or strong play is for one side, or for two that oppose each other. "
                    + alliances.leader() + " and " + others.get(others.size() - 1)
                    + " are neither, so give just one of them `strategy: optimal` or `strong`.");
        }
    }
}
