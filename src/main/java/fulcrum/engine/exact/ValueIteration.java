package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.input.Refusal;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.IntToDoubleFunction;

/** What each state is worth to the objective from there on, under perfect play: value iteration, successors first. */
final class ValueIteration {
    private static final double SETTLED = 1e-12;
    private static final double ROUGHLY = 1e-4;
    private static final int MOST_SWEEPS = 20_000;

    /** A far limit on laps is left out. With these, no play reaches one with a chance above 200 / e^22, or 6e-8. */
    private static final double TILT = 22;

    private static final double MOST_TILTED = 200;

    private final StateGraph graph;
    private final Components components;
    private final Progress progress;
    private final double[] ofState;
    private final double[] ofEffect;

    /** By line: 1 where whoever decides wants the objective high, -1 where low. */
    private final int[] wishes;

    ValueIteration(Explorer explorer, Components components, WeightedSum objective, Solver.Contest contest, Progress progress) {
        this.graph = explorer.graph;
        this.components = components;
        this.progress = progress;
        wishes = explorer.code.lines.stream()
                .mapToInt(line -> line.kind == Kind.CHOOSE
                        ? contest.wish(line.step(Step.Choose.class).choice())
                        : 0)
                .toArray();
        ofState = new double[graph.states];
        ofEffect = new double[explorer.effects.size()];
        requireFarLimitsUnreached(explorer);
        for (int number = Effects.NOTHING + 1; number < ofEffect.length; number++) {
            Effects.Effect effect = explorer.effects.get(number);
            ofEffect[number] = ofEffect[effect.before()]
                    + (effect.change() instanceof Effects.Added added
                            ? added.amount() * objective.weightOf(added.register())
                            : 0);
        }
        Arrays.setAll(
                ofState,
                state ->
                        graph.point[state].line.kind == Kind.END ? objective.heldIn(explorer.registersIn(state)) : 0);
        settle(SETTLED, state -> best(state, wishes[graph.point[state].at]));
    }

    double ofState(int state) {
        return ofState[state];
    }

    /** For each action at a decision, how much worse than the best it is for whoever decides. NaN if not legal. */
    double[] losses(int state) {
        double[] losses = new double[graph.point[state].line.reads.length - 2];
        Arrays.fill(losses, Double.NaN);
        int wish = wishes[graph.point[state].at];
        double best = best(state, wish);
        for (int way = graph.firstWay[state]; way < graph.endWay[state]; way++) {
            int action = graph.action[way];
            losses[action] = (Double.isNaN(losses[action]) ? wish * best : losses[action]) - wish * along(way);
        }
        return losses;
    }

    /** Chernoff's bound: each lap multiplies by e^(TILT / limit), and every decision is taken to make that large. */
    private void requireFarLimitsUnreached(Explorer explorer) {
        double[] tilts = explorer.code.lines.stream()
                .mapToDouble(line -> line.kind == Kind.LAP
                        ? Math.exp(TILT / line.step(Step.Loop.class).limit())
                        : 1)
                .toArray();
        if (Arrays.stream(tilts).anyMatch(tilt -> tilt > 1)) {
            Arrays.fill(ofState, 1);
            settle(ROUGHLY, state -> Math.min(1e12, tilts[graph.point[state].at] * best(state, 1)));
            if (ofState[explorer.start] > MOST_TILTED) {
                throw new Refusal("Perfect play cannot be found: trials may run into a limit on rounds that is too far"
                        + " off to plan for. Set that limit to 64 or less.");
            }
        }
    }

    private void settle(double tolerance, IntToDoubleFunction valueOf) {
        for (int first = 0, end; first < components.size(); first = end) {
            end = components.endOf(first);
            for (int sweeps = 0; sweep(first, end, valueOf) > tolerance; sweeps++) {
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                if (sweeps == MOST_SWEEPS) {
                    throw new Refusal(
                            "Perfect play does not settle: this scenario's conflicts can go on almost for ever.");
                }
            }
        }
    }

    private double sweep(int first, int end, IntToDoubleFunction valueOf) {
        double change = 0;
        for (int i = first; i < end; i++) {
            int state = components.order[i];
            if (graph.firstWay[state] < graph.endWay[state]) {
                double value = valueOf.applyAsDouble(state);
                change = Math.max(change, Math.abs(value - ofState[state]) / Math.max(1, Math.abs(value)));
                ofState[state] = value;
            }
        }
        return change;
    }

    private double best(int state, int wish) {
        int end = graph.endWay[state];
        double best = Double.NaN;
        double value = 0;
        for (int way = graph.firstWay[state]; way < end; way++) {
            value += along(way);
            if (way + 1 == end || graph.action[way + 1] != graph.action[way]) {
                best = Double.isNaN(best) || wish * (value - best) > 0 ? value : best;
                value = 0;
            }
        }
        return best;
    }

    private double along(int way) {
        return graph.chance[way] * (ofEffect[graph.effect[way]] + ofState[graph.to[way]]);
    }
}
