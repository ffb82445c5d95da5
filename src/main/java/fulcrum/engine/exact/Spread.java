package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.program.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Probability on its way from the start of a trial to its end. The caller says which state moves next. */
final class Spread {
    private final Explorer explorer;
    private final Graph graph;
    private final List<Sum> metrics;
    private final IntConsumer wakes;
    private final Tallies tallies;
    private final double[] means;
    private double[] waiting = new double[64];
    private double residual;

    /** @param wakes hears of each state at which probability begins to wait */
    Spread(Explorer explorer, List<Sum> metrics, IntConsumer wakes) {
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.metrics = metrics;
        this.wakes = wakes;
        tallies = new Tallies(explorer);
        means = new double[metrics.size()];
        makeRoom();
        send(explorer.start, 1);
    }

    /** The length of one state's luggage: its probability, then the tallies that travel with it. */
    int luggageSize() {
        return 1 + tallies.carriedCount();
    }

    /** Takes all that waits at the state into the luggage, from this position on. */
    void lift(int state, double[] luggage, int at) {
        luggage[at] = waiting[state];
        waiting[state] = 0;
        tallies.lift(state, luggage, at + 1);
    }

    /** Call it after exploring. */
    void makeRoom() {
        waiting = waiting.length < graph.states ? Arrays.copyOf(waiting, graph.states + graph.states / 2) : waiting;
        tallies.makeRoom(graph.states);
    }

    void pass(int way, double share, double[] luggage, int at) {
        send(graph.to[way], share * luggage[at]);
        tallies.pass(luggage[at], share, luggage, at + 1, graph.effect[way], graph.to[way]);
    }

    void drop(double probability) {
        residual += probability;
    }

    void arrive(int state, double[] luggage, int at) {
        long[] registers = explorer.registersIn(state);
        for (int metric = 0; metric < means.length; metric++) {
            means[metric] += luggage[at] * metrics.get(metric).heldIn(registers);
            for (Sum.Term term : metrics.get(metric).terms()) {
                if (term.isProduct()) {
                    double tally =
                            tallies.carriedIn(luggage, at + 1, term.amount().slot());
                    means[metric] +=
                            term.weight() * tally * registers[term.factor().slot()];
                }
            }
        }
        tallies.arrive(luggage, at + 1);
    }

    Expectations finish(Program program) {
        List<Counts> observed = Stream.generate(Counts::new)
                .limit(program.observations().size())
                .toList();
        double[] tallied = tallies.settle(observed);
        for (int metric = 0; metric < means.length; metric++) {
            for (Sum.Term term : metrics.get(metric).terms()) {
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
