package fulcrum.analysis.audit.measure;

import fulcrum.analysis.match.Workload;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;

/**
 * What one program costs, in the units of a {@link Budget}. Each variant is judged by itself, since a strategy that
 * stalls makes a trial a hundred times as long.
 */
public record Cost(Workload workload, long rulesLength) {
    /** Fewer trials than this save next to nothing. */
    public static final long FEWEST_TRIALS = 4096;

    /** An audit's matches are short, and much of each runs before the JIT has warmed to it. */
    private static final double COLD = 1.6;

    /** Checking a changed scenario, however small its program. */
    private static final double TO_CHANGE = 2_000;

    /** One trial that is played step by step takes as long as this many that are sampled. */
    private static final int STEP_BY_STEP = 1_200;

    /** A long rules file is gone through for every variant, however little of it the program keeps. */
    private static final double PER_CHARACTER = 1.5;

    /** Checking a variant is about this share of writing it down. */
    private static final double CHECKING = 0.25;

    public static Cost of(Scenario scenario) {
        return new Cost(
                Workload.of(scenario.compile(Play.AS_WRITTEN).program()),
                scenario.game().sources().stream()
                        .mapToLong(source -> source.text().length())
                        .sum());
    }

    /** Of another program of the same game. */
    Cost of(Program program) {
        return new Cost(Workload.of(program), rulesLength);
    }

    /** The work of making a variant, without writing it down. */
    public double checking() {
        return CHECKING * setUp();
    }

    /** The work of writing it down. */
    public double setUp() {
        return TO_CHANGE + PER_CHARACTER * (double) rulesLength + COLD * workload.setUp();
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
        return COLD * workload.perBatch() / Workload.BATCH;
    }
}
