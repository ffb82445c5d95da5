package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.ValueIteration.Backup;
import fulcrum.input.Refusal;
import fulcrum.program.Step;

/**
 * The solver leaves a far limit on laps out of its states, and proves here that no play reaches one. It is Chernoff's
 * bound: each lap multiplies by e^(TILT / limit), and every decision is taken to make the product large.
 */
final class FarLimits implements ValueIteration.Equations {
    /** With these, no play reaches a limit with a chance above 200 / e^22, or 6e-8. */
    private static final double TILT = 22;

    private static final double MOST_TILTED = 200;
    private static final double HOPELESS = 1e12;

    private final SortedGraph graph;
    private final double[] tilts;

    private FarLimits(Explorer explorer, SortedGraph graph) {
        this.graph = graph;
        tilts = explorer.code.instructions.stream()
                .mapToDouble(lap -> lap.hasFarLimit()
                        ? Math.exp(TILT / lap.step(Step.Loop.class).limit())
                        : 1)
                .toArray();
    }

    static boolean mayBeReached(Explorer explorer, SortedGraph graph, Progress progress) {
        return explorer.code.instructions.stream().anyMatch(BatchInstruction::hasFarLimit)
                && new ValueIteration(explorer, graph, new FarLimits(explorer, graph), progress).valueOf(graph.start())
                        > MOST_TILTED;
    }

    static Refusal reached() {
        return new Refusal("Perfect play cannot be found: trials may run into a limit on rounds that is too far off to"
                + " plan for. Set that limit to 64 or less.");
    }

    @Override
    public Backup backupAt(MergePoint point) {
        return point.instruction.hasFarLimit() ? Backup.OTHER : Backup.HIGHEST;
    }

    @Override
    public double combine(int state, double[] groups, int first) {
        return Math.min(HOPELESS, tilts[graph.pointOf(state).at] * groups[first]);
    }

    @Override
    public double finalValue(int state) {
        return 1;
    }

    @Override
    public double guess() {
        return 1;
    }

    @Override
    public double tolerance() {
        return 1e-4;
    }
}
