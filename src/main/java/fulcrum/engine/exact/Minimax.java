package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.engine.exact.ValueIteration.Backup;
import fulcrum.program.Step;
import java.util.Arrays;

/** The equations of perfect play for an objective. */
final class Minimax implements ValueIteration.Equations {
    private static final double SETTLED = 1e-12;

    /** The simplex method is less exact than a sum. */
    private static final double SETTLED_WITH_MIXES = 1e-10;

    private final SortedGraph graph;
    private final WeightedSum objective;
    private final Solver.Contest contest;
    private final double[] rewards;
    private final long[] registers;
    private final double tolerance;

    Minimax(Explorer explorer, SortedGraph graph, WeightedSum objective, Solver.Contest contest) {
        this.graph = graph;
        this.objective = objective;
        this.contest = contest;
        registers = explorer.code.registers();
        rewards = new double[explorer.effects.size()];
        for (int number = Rewards.NOTHING + 1; number < rewards.length; number++) {
            Rewards.Effect effect = explorer.effects.get(number);
            rewards[number] = rewards[effect.before()]
                    + (effect.change() instanceof Rewards.Tallied tallied
                            ? tallied.amount() * objective.weightOf(tallied.register())
                            : 0);
        }
        boolean mixes = explorer.decisions().stream().anyMatch(table -> contest.opposes(table.point));
        tolerance = mixes ? SETTLED_WITH_MIXES : SETTLED;
    }

    @Override
    public Backup backupAt(MergePoint point) {
        if (point.instruction.kind != Kind.CHOOSE) {
            return Backup.FIRST;
        }
        Step.Choose first = point.instruction.choice().parts.get(0);
        int wish = contest.wish(first.choice());
        return contest.opposes(point)
                ? Backup.OTHER
                : wish > 0 ? Backup.HIGHEST : wish < 0 ? Backup.LOWEST : Backup.FIRST;
    }

    @Override
    public double combine(int state, double[] groups, int first) {
        EdgeLabels labels = graph.labels(state);
        double[] payoffs = Arrays.copyOfRange(groups, first, first + labels.groups);
        return new MatrixGame(graph.pointOf(state).instruction.choice(), contest, labels, payoffs).value();
    }

    @Override
    public double finalValue(int state) {
        return graph.pointOf(state).instruction.kind == Kind.END ? objective.heldIn(graph.unpack(state, registers)) : 0;
    }

    @Override
    public double reward(int effect) {
        return rewards[effect];
    }

    @Override
    public double tolerance() {
        return tolerance;
    }
}
