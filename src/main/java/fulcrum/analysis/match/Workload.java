package fulcrum.analysis.match;

import fulcrum.analysis.Effort;
import fulcrum.engine.narrate.Narrator;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.stream.IntStream;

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

    private static final double PER_STEP = 2.2;
    private static final double PER_EVENT = 15;

    /** Every step of a program runs for a whole batch, so past this many each event costs more. */
    private static final double SMALL_PROGRAM = 1_000;

    private static final int STORIES = 8;

    public static Workload of(Scenario scenario) {
        Program program = Restaging.playedOut(scenario).compile().program();
        int[] steps = {0};
        Step.forEach(program.steps(), step -> steps[0]++);
        double events = IntStream.rangeClosed(1, STORIES)
                .map(trial -> Narrator.tell(program, Effort.DEFAULT_SEED, trial)
                        .lines()
                        .size())
                .average()
                .orElseThrow();
        return new Workload(
                PER_STEP * Math.max(SMALL_PROGRAM / 2, steps[0]),
                PER_EVENT * events * Math.sqrt(Math.max(1, steps[0] / SMALL_PROGRAM)));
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
