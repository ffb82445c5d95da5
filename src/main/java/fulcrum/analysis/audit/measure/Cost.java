package fulcrum.analysis.audit.measure;

import fulcrum.analysis.match.Workload;
import fulcrum.game.Game;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;

/**
 * What one program costs, in the units of a {@link Budget}. Each variant is judged by itself, since a strategy that
 * stalls makes a trial a hundred times as long.
 */
public record Cost(Game game, Workload workload) {
    /** Fewer trials than this save next to nothing. */
    public static final long FEWEST_TRIALS = 4096;

    /** One trial that is played step by step takes as long as this many that are sampled. */
    private static final int STEP_BY_STEP = 1_200;

    /** Checking a variant is about this share of writing it down. */
    private static final double CHECKING = 0.25;

    public static Cost of(Scenario scenario) {
        return of(scenario.game(), scenario.compile(Play.AS_WRITTEN).program());
    }

    private static Cost of(Game game, Program program) {
        return new Cost(game, Workload.of(program).cold(game));
    }

    /** Of another program of the same game. */
    Cost of(Program program) {
        return of(game, program);
    }

    /** The work of making a variant, without writing it down. */
    public double checking() {
        return CHECKING * setUp();
    }

    /** The work of writing it down. */
    public double setUp() {
        return workload.setUp();
    }

    public double sampling(long trials) {
        return perTrial() * (double) (trials + FEWEST_TRIALS);
    }

    public double stepByStep() {
        return STEP_BY_STEP * perTrial();
    }

    /** As many trials as the work pays for, within these bounds, in round numbers. */
    public long trialsIn(double work, long least, long most) {
        long affordable = (long) (work / perTrial());
        return affordable >= most ? most : Math.max(least, Long.highestOneBit(affordable));
    }

    private double perTrial() {
        return workload.perBatch() / Workload.BATCH;
    }
}
