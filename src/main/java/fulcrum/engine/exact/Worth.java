package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Line.Kind;
import fulcrum.input.Refusal;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.CancellationException;

/** What each state is worth to the objective from there on, under perfect play: value iteration, successors first. */
final class Worth {
    private static final double SETTLED = 1e-13;
    private static final long MOST_WORK = 5_000_000_000L;

    private final Graph graph;
    private final Solver.Contest contest;
    private final double[] ofState;
    private final double[] ofEffect;

    /** States that turn up later are too unlikely to matter, and are played as written. */
    private final BitSet solved = new BitSet();

    private Worth(Explorer explorer, Sum objective, Solver.Contest contest) {
        this.graph = explorer.graph;
        this.contest = contest;
        ofState = new double[graph.states];
        ofEffect = new double[explorer.effects.size()];
        for (int number = Effects.NOTHING + 1; number < ofEffect.length; number++) {
            Effects.Effect effect = explorer.effects.get(number);
            ofEffect[number] = ofEffect[effect.before()]
                    + (effect.change() instanceof Effects.Added added
                            ? added.amount() * objective.weightOf(added.register())
                            : 0);
        }
        for (int state = 0; state < graph.states; state++) {
            solved.set(state, graph.isExplored(state));
            if (graph.station[state].line.kind == Kind.END) {
                ofState[state] = objective.heldIn(explorer.registersIn(state));
            }
        }
    }

    static Worth of(Explorer explorer, Sum objective, Solver.Contest contest, Progress progress) {
        Worth worth = new Worth(explorer, objective, contest);
        int[] order = worth.successorsFirst(explorer.start);
        for (long work = 0; worth.improve(order) > SETTLED; work += explorer.graph.ways + 1000) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            if (work > MOST_WORK) {
                throw new Refusal("Perfect play does not settle: this scenario's conflicts can go on almost for ever.");
            }
        }
        return worth;
    }

    double ofState(int state) {
        return ofState[state];
    }

    boolean isSolved(int state) {
        return solved.get(state);
    }

    /** For each action at a decision, how much worse than the best it is for whoever decides. NaN if not legal. */
    double[] losses(int state) {
        double[] losses = new double[graph.station[state].line.reads.length - 2];
        Arrays.fill(losses, Double.NaN);
        int wish = wish(state);
        double best = valueOf(state);
        for (int way = graph.firstWay[state]; way < graph.endWay[state]; way++) {
            int action = graph.action[way];
            losses[action] = (Double.isNaN(losses[action]) ? wish * best : losses[action]) - wish * valueAlong(way);
        }
        return losses;
    }

    private double improve(int[] order) {
        double change = 0;
        for (int state : order) {
            double value = valueOf(state);
            change = Math.max(change, Math.abs(value - ofState[state]) / Math.max(1, Math.abs(value)));
            ofState[state] = value;
        }
        return change;
    }

    private double valueOf(int state) {
        int end = graph.endWay[state];
        double best = Double.NaN;
        double value = 0;
        for (int way = graph.firstWay[state]; way < end; way++) {
            value += valueAlong(way);
            if (way + 1 == end || graph.action[way + 1] != graph.action[way]) {
                best = Double.isNaN(best) || wish(state) * (value - best) > 0 ? value : best;
                value = 0;
            }
        }
        return best;
    }

    private double valueAlong(int way) {
        return graph.chance[way] * (ofEffect[graph.effect[way]] + ofState[graph.to[way]]);
    }

    private int wish(int state) {
        return contest.wish(graph.station[state].line.step(Step.Choose.class).choice());
    }

    /** The states with a way out, each after all that it leads to, cycles aside. One pass then settles a game without. */
    private int[] successorsFirst(int start) {
        int[] order = new int[graph.states];
        int[] path = new int[graph.states];
        int[] nextWay = Arrays.copyOf(graph.firstWay, graph.states);
        BitSet seen = new BitSet();
        int placed = 0;
        path[0] = start;
        seen.set(start);
        for (int depth = 0; depth >= 0; ) {
            int state = path[depth];
            if (nextWay[state] < graph.endWay[state]) {
                int next = graph.to[nextWay[state]++];
                if (!seen.get(next)) {
                    seen.set(next);
                    path[++depth] = next;
                }
            } else {
                order[placed] = state;
                placed += graph.firstWay[state] < graph.endWay[state] ? 1 : 0;
                depth--;
            }
        }
        return Arrays.copyOf(order, placed);
    }
}
