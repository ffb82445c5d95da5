package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.program.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Probability on its way from the start of a trial to its end. The caller says which state moves next. */
final class ProbabilityFlow {
    private final Explorer explorer;
    private final StateGraph graph;
    private final List<WeightedSum> metrics;
    private final IntConsumer wakes;
    private final Tallies tallies;
    private final double[] means;
    private double[] waiting = new double[64];
    private double residual;

    /** @param wakes hears of each state at which probability begins to wait */
    ProbabilityFlow(Explorer explorer, List<WeightedSum> metrics, IntConsumer wakes) {
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.metrics = metrics;
        this.wakes = wakes;
        tallies = new Tallies(explorer);
        means = new double[metrics.size()];
        makeRoom();
        send(explorer.start, 1);
    }

    /** The length of one state's mass: its probability, then the tallies that travel with it. */
    int massSize() {
        return 1 + tallies.carriedCount();
    }

    /** Takes all that waits at the state into the mass, from this position on. */
    void lift(int state, double[] mass, int at) {
        mass[at] = waiting[state];
        waiting[state] = 0;
        tallies.lift(state, mass, at + 1);
    }

    /** Call it after exploring. */
    void makeRoom() {
        waiting = waiting.length < graph.states ? Arrays.copyOf(waiting, graph.states + graph.states / 2) : waiting;
        tallies.makeRoom(graph.states);
    }

    void pass(int way, double share, double[] mass, int at) {
        send(graph.to[way], share * mass[at]);
        tallies.pass(mass[at], share, mass, at + 1, graph.effect[way], graph.to[way]);
    }

    void drop(double probability) {
        residual += probability;
    }

    void arrive(int state, double[] mass, int at) {
        long[] registers = explorer.registersIn(state);
        for (int metric = 0; metric < means.length; metric++) {
            means[metric] += mass[at] * metrics.get(metric).heldIn(registers);
            for (WeightedSum.Term term : metrics.get(metric).terms()) {
                if (term.isProduct()) {
                    double tally =
                            tallies.carriedIn(mass, at + 1, term.amount().slot());
                    means[metric] +=
                            term.weight() * tally * registers[term.factor().slot()];
                }
            }
        }
        tallies.arrive(mass, at + 1);
    }

    Expectations finish(Program program) {
        List<Counts> observed = Stream.generate(Counts::new)
                .limit(program.observations().size())
                .toList();
        double[] tallied = tallies.settle(observed);
        for (int metric = 0; metric < means.length; metric++) {
            for (WeightedSum.Term term : metrics.get(metric).terms()) {
                means[metric] += term.isProduct() ? 0 : term.weight() * tallied[explorer.code.register(term.amount())];
            }
        }
        return new Expectations(program, means, observed, graph.states, residual);
    }

    private void send(int state, double probability) {
        if (waiting[state] == 0 && probability > 0) {
            wakes.accept(state);
        }
        waiting[state] += probability;
    }
}
