package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.program.Program;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Probability on its way from the start of a trial to its end. The caller says which state moves next. What waits at a
 * state is a mass: its probability, and then each carried tally times that probability.
 */
final class ProbabilityFlow {
    /** The length of a mass. */
    final int stride;

    private final Explorer explorer;
    private final Graph graph;
    private final List<WeightedSum> metrics;
    private final @Nullable StateQueue queue;
    private final Tallies tallies;
    private final long[] registers;
    private final double[] means;
    private final Masses waiting;
    private double residual;

    /**
     * @param metrics those whose means are wanted
     * @param queue is given each state at which probability begins to wait
     */
    ProbabilityFlow(Explorer explorer, Graph graph, int start, List<WeightedSum> metrics, @Nullable StateQueue queue) {
        this.explorer = explorer;
        this.graph = graph;
        this.metrics = metrics;
        this.queue = queue;
        int[] carried = metrics.isEmpty() ? new int[0] : explorer.code.carriedTallies();
        stride = 1 + carried.length;
        tallies = new Tallies(explorer, carried);
        registers = explorer.code.registers();
        means = new double[metrics.size()];
        waiting = new Masses(stride);
        update();
        int place = waiting.placeFor(start);
        waiting.values[place] = 1;
    }

    /** Call it after exploring. */
    void update() {
        waiting.makeRoom(graph.bound());
        tallies.update();
    }

    double waitingAt(int state) {
        return waiting.probabilityAt(state);
    }

    /** Takes the mass that waits at the state into this array. */
    void lift(int state, double[] mass, int at) {
        waiting.lift(state, mass, at);
    }

    /** Sends a share of a mass along one group of a state's edges. */
    void pass(int state, int group, double share, double[] mass, int at) {
        EdgeLabels labels = graph.labels(state);
        int[] targets = graph.targets(state);
        int first = graph.firstTarget(state);
        double probability = share * mass[at];
        for (int edge = labels.start(group), end = labels.end[group]; edge < end; edge++) {
            int next = targets[first + edge];
            double sent = probability * labels.chance[edge];
            int place = waiting.placeFor(next);
            if (queue != null && waiting.values[place] == 0 && sent > 0) {
                queue.add(next);
            }
            waiting.values[place] += sent;
            if (stride > 1 || labels.effect[edge] != Rewards.NOTHING) {
                tallies.pass(labels.effect[edge], share * labels.chance[edge], mass, at, waiting.values, place);
            }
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
                    means[metric] += term.scaleIn(registers) * tally;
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
        return new Expectations(program, means, observed, explorer.graph.states(), residual);
    }
}
