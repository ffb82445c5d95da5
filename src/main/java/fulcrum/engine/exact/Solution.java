package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.input.Refusal;
import fulcrum.program.Advice;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Perfect play of a program. Among equally good actions it takes the written strategy's, else the first in the
 * decision's own order. Use it from one thread; the {@link #program} that it gives is safe on any.
 */
public final class Solution {
    private static final double EQUALLY_GOOD = 1e-10;
    private static final double EQUAL_RESULTS = 1e-7;

    private final Program program;
    private final List<Sum> metrics;
    private final Explorer explorer;
    private final Graph graph;
    private final Worth worth;
    private final Progress progress;
    private final Expectations expectations;

    Solution(Program program, List<Sum> metrics, Explorer explorer, Worth worth, Progress progress) {
        this.program = program;
        this.metrics = metrics;
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.worth = worth;
        this.progress = progress;
        expectations = follow((state, probability, shares) -> take(best(state), shares));
    }

    /** The objective under perfect play. */
    public double value() {
        return worth.ofState(explorer.start);
    }

    public Expectations expectations() {
        return expectations;
    }

    /** The positions of the metrics that change when equally good actions are taken at random instead. */
    public List<Integer> metricsThatDependOnTies() {
        Expectations otherwise = follow((state, probability, shares) -> {
            if (worth.isSolved(state)) {
                double[] losses = worth.losses(state);
                long equals = Arrays.stream(losses)
                        .filter(loss -> loss <= EQUALLY_GOOD)
                        .count();
                Arrays.setAll(
                        shares, action -> action < losses.length && losses[action] <= EQUALLY_GOOD ? 1.0 / equals : 0);
            }
        });
        return IntStream.range(0, metrics.size())
                .filter(metric -> Math.abs(otherwise.mean(metric) - expectations.mean(metric)) > EQUAL_RESULTS)
                .boxed()
                .toList();
    }

    /** Where these characters go wrong, costliest first, when they play as written and the others perfectly. */
    public List<Mistake> mistakesOf(Set<String> characters) {
        Map<Mistake, Mistake> mistakes = new LinkedHashMap<>();
        follow((state, probability, shares) -> {
            Line line = graph.station[state].line;
            Choice choice = line.step(Step.Choose.class).choice();
            int best = best(state);
            if (!characters.contains(choice.who())) {
                take(best, shares);
            } else if (best != written(state)) {
                String reason = choice.lines().get((int) explorer.registersIn(state)[line.reads[1]]);
                String taken = choice.actions().get(written(state));
                String better = choice.actions().get(best);
                Mistake kind = new Mistake(choice, reason, taken, better, 0, 0);
                Mistake soFar = mistakes.getOrDefault(kind, kind);
                double loss = soFar.loss() + probability * worth.losses(state)[written(state)];
                mistakes.put(kind, new Mistake(choice, reason, taken, better, soFar.times() + probability, loss));
            }
        });
        return mistakes.values().stream()
                .sorted(Comparator.comparingDouble(Mistake::loss).reversed())
                .toList();
    }

    /** The program with perfect play written in, for the other drivers. */
    public Program program() {
        short[] actions = new short[graph.states];
        for (int state = 0; state < actions.length; state++) {
            boolean decides = graph.station[state].line.kind == Line.Kind.CHOOSE && graph.isExplored(state);
            actions[state] = (short) (decides ? best(state) : Station.ABSENT);
        }
        return Advice.follow(program, choose -> advice(choose, actions));
    }

    private @Nullable Advice advice(Step.Choose choose, short[] actions) {
        Station station = explorer.stationOf(choose);
        if (station == null) {
            return null;
        }
        int written = station.positionOf(choose.written());
        return new Advice(station.known, known -> {
            int state = station.stateWith(known);
            if (state != Station.ABSENT && state < actions.length && actions[state] != Station.ABSENT) {
                return actions[state];
            }
            // A decision with one legal action has no state of its own.
            return written < 0 ? choose.written().range().min() : known[written];
        });
    }

    private Expectations follow(Spread.Play play) {
        return TooManyStates.guarding(() -> {
            Spread spread = new Spread(explorer, metrics, play);
            Expectations result = spread.run(program, progress);
            if (spread.cutShort() > EQUAL_RESULTS) {
                throw new Refusal("Perfect play cannot be found: trials run into a limit on rounds that is too far off"
                        + " to plan for. Set that limit to 64 or less.");
            }
            return result;
        });
    }

    private int written(int state) {
        return graph.action[graph.firstWay[state]];
    }

    private int best(int state) {
        if (!worth.isSolved(state)) {
            return written(state);
        }
        double[] losses = worth.losses(state);
        int best = written(state);
        for (int action = 0; !(losses[best] <= EQUALLY_GOOD); action++) {
            best = action;
        }
        return best;
    }

    private static void take(int action, double[] shares) {
        Arrays.fill(shares, 0);
        shares[action] = 1;
    }
}
