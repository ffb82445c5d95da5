package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.input.Refusal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.CancellationException;

/**
 * What each state is worth from there on, found one component at a time, successors first. The edges that leave a
 * component are summed once, and only those that stay in it are swept until the values settle.
 */
final class ValueIteration {
    private static final int MOST_SWEEPS = 20_000;
    private static final int MOST_LEAPS = 8;
    private static final double STEADY = 0.02;

    /** How a state's value comes from those of its groups of edges. */
    enum Backup {
        /** Nobody chooses, or the written action is taken. */
        FIRST,
        HIGHEST,
        LOWEST,
        /** {@link Equations#combine} says. */
        OTHER
    }

    interface Equations {
        Backup backupAt(MergePoint point);

        /** @param groups holds the value of each of the state's groups, from this position on */
        default double combine(int state, double[] groups, int first) {
            return groups[first];
        }

        /** Of a state with no edges. */
        double finalValue(int state);

        /** Where the sweeps start. */
        default double guess() {
            return 0;
        }

        default double reward(int effect) {
            return 0;
        }

        /** A relative change below this counts as none. */
        double tolerance();
    }

    private final SortedGraph graph;
    private final Equations equations;
    private final double[] values;
    private final double[] rewards;
    private final Backup[] backups;

    /** The states from which a trial is known to get out of their component, whatever is chosen. */
    private final BitSet leaves = new BitSet();

    // The component in hand: its first state, for each state where its groups end, and for each group its sum outside
    // and its edges inside.
    private int base;
    private int states;
    private Backup[] memberBackups = new Backup[16];
    private int[] groupEnds = new int[16];
    private double[] changes = new double[16];
    private double moved;
    private int groups;
    private double[] outside = new double[16];
    private double[] groupValues = new double[16];
    private int[] edgeEnds = new int[16];
    private int edges;
    private int[] targets = new int[16];
    private double[] chances = new double[16];

    ValueIteration(Explorer explorer, SortedGraph graph, Equations equations, Progress progress) {
        this.graph = graph;
        this.equations = equations;
        values = new double[graph.bound()];
        rewards = new double[explorer.effects.size()];
        Arrays.setAll(rewards, equations::reward);
        backups = new Backup[explorer.code.instructions.size()];
        for (int first = 0, end; first < graph.bound(); first = end) {
            end = graph.endOf(first);
            gather(first, end);
            settle(progress);
        }
    }

    double valueOf(int state) {
        return values[state];
    }

    /** What each of a state's groups of edges is worth. */
    double[] groupValues(int state) {
        EdgeLabels labels = graph.labels(state);
        int[] to = graph.targets(state);
        int first = graph.firstTarget(state);
        double[] sums = new double[labels.groups];
        for (int group = 0, edge = 0; group < sums.length; group++) {
            for (; edge < labels.end[group]; edge++) {
                sums[group] += labels.chance[edge] * (rewards[labels.effect[edge]] + values[to[first + edge]]);
            }
        }
        return sums;
    }

    private void gather(int first, int end) {
        base = first;
        states = 0;
        groups = 0;
        edges = 0;
        // A state with no edges is a component by itself.
        if (graph.labels(first).edges == 0) {
            values[first] = equations.finalValue(first);
            return;
        }
        if (end - first > groupEnds.length) {
            memberBackups = new Backup[end - first];
            groupEnds = new int[end - first];
            changes = new double[end - first];
        }
        for (int state = first; state < end; state++) {
            gather(state);
            values[state] = equations.guess();
        }
    }

    private void gather(int state) {
        EdgeLabels labels = graph.labels(state);
        MergePoint point = graph.pointOf(state);
        if (backups[point.at] == null) {
            backups[point.at] = equations.backupAt(point);
        }
        makeRoom(labels);
        int[] to = graph.targets(state);
        int first = graph.firstTarget(state);
        int count = backups[point.at] == Backup.FIRST ? 1 : labels.groups;
        for (int group = 0, edge = 0; group < count; group++) {
            double sum = 0;
            for (; edge < labels.end[group]; edge++) {
                double value = values[to[first + edge]];
                if (to[first + edge] >= base) {
                    targets[edges] = to[first + edge];
                    chances[edges++] = labels.chance[edge];
                    value = 0;
                }
                sum += labels.chance[edge] * (rewards[labels.effect[edge]] + value);
            }
            outside[groups] = sum;
            edgeEnds[groups++] = edges;
        }
        memberBackups[states] = backups[point.at];
        groupEnds[states++] = groups;
    }

    private void settle(Progress progress) {
        double before = 0;
        double ratioBefore = 0;
        int leaps = 0;
        for (int sweeps = 0; sweep() && edges > 0; sweeps++) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            if (sweeps == MOST_SWEEPS) {
                throw new Refusal("Perfect play does not settle: this scenario's conflicts can go on almost for ever.");
            }
            double ratio = moved / before;
            before = moved;
            if (leaps < MOST_LEAPS && ratio < 1 && Math.abs(ratio - ratioBefore) < STEADY * (1 - ratio)) {
                leaps = leaps > 0 || mustBeLeft() ? leap(ratio, leaps) : MOST_LEAPS;
                before = 0;
            }
            ratioBefore = ratio;
        }
    }

    /** The changes are shrinking by a steady ratio, so this adds all those that are still to come (Aitken). */
    private int leap(double ratio, int leaps) {
        for (int i = 0; i < states; i++) {
            values[base + i] += changes[i] * ratio / (1 - ratio);
        }
        return leaps + 1;
    }

    /**
     * Whether no choices can keep a trial in the component for ever. Only then have its equations just one solution, so
     * that a leap too far does no harm.
     */
    private boolean mustBeLeft() {
        int leaving = 0;
        for (int passes = 0; passes < MOST_LEAPS && leaving < states; passes++) {
            for (int i = 0; i < states; i++) {
                if (!leaves.get(base + i) && memberBackups[i] != Backup.OTHER && everyGroupLeaves(i)) {
                    leaves.set(base + i);
                    leaving++;
                }
            }
        }
        return leaving == states;
    }

    private boolean everyGroupLeaves(int member) {
        EdgeLabels labels = graph.labels(base + member);
        int first = member == 0 ? 0 : groupEnds[member - 1];
        for (int group = first; group < groupEnds[member]; group++) {
            int edge = group == 0 ? 0 : edgeEnds[group - 1];
            boolean any = edgeEnds[group] - edge < labels.end[group - first] - labels.start(group - first);
            for (; !any && edge < edgeEnds[group]; edge++) {
                any = leaves.get(targets[edge]);
            }
            if (!any) {
                return false;
            }
        }
        return true;
    }

    /** Whether any value changed. */
    private boolean sweep() {
        double tolerance = equations.tolerance();
        boolean changed = false;
        double total = 0;
        for (int i = 0, group = 0, edge = 0; i < states; i++) {
            int first = group;
            double sign = memberBackups[i] == Backup.LOWEST ? -1 : 1;
            double best = Double.NEGATIVE_INFINITY;
            for (; group < groupEnds[i]; group++) {
                double sum = outside[group];
                for (int end = edgeEnds[group]; edge < end; edge++) {
                    sum += chances[edge] * values[targets[edge]];
                }
                groupValues[group] = sum;
                best = sign * sum > best ? sign * sum : best;
            }
            double value =
                    memberBackups[i] == Backup.OTHER ? equations.combine(base + i, groupValues, first) : sign * best;
            changes[i] = value - values[base + i];
            double change = Math.abs(changes[i]);
            total += change;
            changed |= change > tolerance && change > tolerance * Math.abs(value);
            values[base + i] = value;
        }
        moved = total;
        return changed;
    }

    private void makeRoom(EdgeLabels labels) {
        if (groups + labels.groups > outside.length) {
            outside = Arrays.copyOf(outside, (groups + labels.groups) * 3 / 2);
            edgeEnds = Arrays.copyOf(edgeEnds, outside.length);
            groupValues = new double[outside.length];
        }
        if (edges + labels.edges > targets.length) {
            targets = Arrays.copyOf(targets, (edges + labels.edges) * 3 / 2);
            chances = Arrays.copyOf(chances, targets.length);
        }
    }
}
