package fulcrum.analysis.match;

import fulcrum.analysis.Effort;
import fulcrum.engine.narrate.Narrator;
import fulcrum.game.Game;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.program.Program;
import fulcrum.program.Step;

/**
 * What a scenario costs to measure, judged from its program and never from a clock, so that a job cut to fit a budget
 * is the same job on every machine. Work is counted in about a microsecond of one core.
 *
 * @param setUp the work of writing one variant down
 * @param perBatch the work of playing one batch of trials
 */
public record Workload(double setUp, double perBatch) {
    public static final double SECOND = 1e6;

    /** Fewer trials than this save little, beside the work of setting a match up. */
    public static final long BATCH = 16_384;

    private static final double PER_STEP_WRITTEN = 2.3;
    private static final double PER_STEP_PLAYED = 0.55;

    /** However short a program is, it takes as long to set up as one of this many steps. */
    private static final double SHORTEST = 500;

    /** Text is drafted several times over, fitted with ranges and tried out. */
    private static final double COMPILING = 8;

    /** A variant that shares a program is only read and counted. */
    private static final double SET_UP_SHARED = 300;

    /** A shared program has no variant's numbers folded in, and so is this much slower. */
    private static final double UNFOLDED = 1.5;

    /** Much of a short match runs before the JIT has warmed to it. */
    private static final double COLD = 1.6;

    /** Checking a changed scenario, however small its program. */
    private static final double TO_CHANGE = 2_000;

    /** A long rules file is gone through for every variant, however little of it the program keeps. */
    private static final double PER_CHARACTER = 1.5;

    private static final int TRIALS_COUNTED = 8;

    public static Workload of(Scenario scenario) {
        return of(ScenarioEdits.playedOut(scenario).compile(Play.AS_WRITTEN).program());
    }

    public static Workload of(Program program) {
        int[] steps = {0};
        Step.forEach(program.steps(), step -> steps[0]++);
        return new Workload(
                PER_STEP_WRITTEN
                        * Math.max(SHORTEST, steps[0])
                        * (program.origin().isPresent() ? COMPILING : 1),
                PER_STEP_PLAYED * Math.max(1, Narrator.steps(program, Effort.DEFAULT_SEED, TRIALS_COUNTED)));
    }

    /** For one of a few short matches of this game, each with a scenario and a program of its own. */
    public Workload cold(Game game) {
        long characters = game.sources().stream()
                .mapToLong(source -> source.text().length())
                .sum();
        return new Workload(TO_CHANGE + PER_CHARACTER * (double) characters + COLD * setUp, COLD * perBatch);
    }

    /** For one of many variants that share a program. */
    public Workload shared() {
        return new Workload(SET_UP_SHARED, UNFOLDED * perBatch);
    }

    /** How many matches of this effort the work pays for. */
    public int matchesIn(double work, Effort effort) {
        return (int) (work / (setUp + perBatch * batches(effort)));
    }

    /** The trials for each of so many matches that the work pays for: from half a batch up to the most. */
    public long trialsEach(long matches, double work, long most) {
        long batches = (long) ((work / Math.max(1, matches) - setUp) / perBatch);
        return Math.min(most, Math.max(BATCH / 2, batches * BATCH));
    }

    /** With more or fewer trials. Part of a batch saves little, so trials are never cut to less than one. */
    public static Effort scaled(Effort effort, double factor) {
        if (effort.depth() instanceof Effort.Trials trials) {
            long least = Math.min(trials.count(), BATCH);
            return effort.withDepth(new Effort.Trials(Math.max(least, (long) (trials.count() * factor))));
        }
        return effort.depth() instanceof Effort.Precision precision
                ? effort.withDepth(new Effort.Precision(precision.halfWidth() / Math.sqrt(factor)))
                : effort;
    }

    private static double batches(Effort effort) {
        return effort.depth() instanceof Effort.Trials trials ? Math.max(1.0, (double) trials.count() / BATCH) : 1;
    }
}
