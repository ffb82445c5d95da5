package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.program.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Probability on its way from the start of a trial to its end. The caller says which state moves next. What waits at a
 * state is a mass: its probability, and then each carried tally times that probability.
 */
final class ProbabilityFlow {
    /** The length of a mass. */
    final int stride;

    private final Explorer explorer;
    private final StateGraph graph;
    private final List<WeightedSum> metrics;
    private final IntConsumer wakes;
    private final Tallies tallies;
    private final long[] registers;
    private final double[] means;
    private double[] waiting = {};
    private double residual;

    /**
     * @param metrics those whose means are wanted
     * @param wakes hears of each state at which probability begins to wait
     */
    ProbabilityFlow(Explorer explorer, List<WeightedSum> metrics, IntConsumer wakes) {
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.metrics = metrics;
        this.wakes = wakes;
        int[] carried = metrics.isEmpty() ? new int[0] : explorer.code.carriedTallies();
        stride = 1 + carried.length;
        tallies = new Tallies(explorer, carried);
        registers = explorer.code.registers();
        means = new double[metrics.size()];
        update();
        waiting[explorer.start * stride] = 1;
        wakes.accept(explorer.start);
    }

    /** Call it after exploring. */
    void update() {
        int length = Math.multiplyExact(graph.bound(), stride);
        if (waiting.length < length) {
            waiting = Arrays.copyOf(waiting, Math.max(length, waiting.length + waiting.length / 2));
        }
        tallies.update();
    }

    double waitingAt(int state) {
        return waiting[state * stride];
    }

    /** Takes the mass that waits at the state into this array. */
    void lift(int state, double[] mass, int at) {
        for (int i = 0; i < stride; i++) {
            mass[at + i] = waiting[state * stride + i];
            waiting[state * stride + i] = 0;
        }
    }

    /** Sends a share of a mass along one group of a state's edges. */
    void pass(int state, int group, double share, double[] mass, int at) {
        EdgeLabels labels = graph.labels(state);
        int[] targets = graph.targets(state);
        int first = graph.firstTarget(state);
        for (int edge = labels.start(group), end = labels.end[group]; edge < end; edge++) {
            int next = targets[first + edge];
            double part = share * labels.chance[edge];
            double probability = part * mass[at];
            if (waiting[next * stride] == 0 && probability > 0) {
                wakes.accept(next);
            }
            waiting[next * stride] += probability;
            tallies.pass(labels.effect[edge], part, mass, at, waiting, next * stride);
        }
    }

    void drop(double probability) {
        residual += probability;
    }

    void arrive(int state, double[] mass, int at) {
        graph.unpack(state, registers);
        for (int metric = 0; metric < means.length; metric++) {
            means[metric] += mass[at] * metrics.get(metric).heldIn(registers);
            for (WeightedSum.Term term : metrics.get(metric).terms()) {
                if (term.isProduct()) {
                    double tally = tallies.carriedIn(mass, at, term.amount().slot());
                    means[metric] +=
                            term.weight() * tally * registers[term.factor().slot()];
                }
            }
        }
        tallies.arrive(mass, at);
    }

    Expectations finish() {
        Program program = explorer.code.program;
        List<Counts> observed = Stream.generate(Counts::new)
                .limit(program.observations().size())
                .toList();
        double[] tallied = tallies.settle(observed);
        for (int metric = 0; metric < means.length; metric++) {
            for (WeightedSum.Term term : metrics.get(metric).terms()) {
                means[metric] += term.isProduct() ? 0 : term.weight() * tallied[explorer.code.register(term.amount())];
            }
        }
        return new Expectations(program, means, observed, graph.states(), residual);
    }
}
