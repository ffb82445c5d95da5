package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import java.util.List;
import java.util.function.Supplier;

/** A program's whole graph, which can be solved for any objective and any of its open characters. */
final class GameGraph implements Progress {
    /** Less probability than this is dropped. Over millions of states, that comes to about 10^-9. */
    private static final double NEGLIGIBLE = 1e-16;

    private final Explorer explorer;
    private final SortedGraph graph;
    private final Progress progress;
    private volatile boolean abandoned;

    GameGraph(Explorer explorer, SortedGraph graph, Progress progress) {
        this.explorer = explorer;
        this.graph = graph;
        this.progress = progress;
    }

    Explorer explorer() {
        return explorer;
    }

    /** Stops whatever has been {@linkplain #begin begun}. */
    void abandon() {
        abandoned = true;
    }

    @Override
    public void advance(long trials) {}

    @Override
    public boolean cancelled() {
        return abandoned || progress.cancelled();
    }

    SortedGraph states() {
        return graph;
    }

    /** Another core may do it meanwhile. Otherwise it is done when it is awaited. */
    <T> OnceTask<T> begin(Supplier<T> work) {
        OnceTask<T> job = new OnceTask<>(work);
        if (explorer.threads > 1) {
            job.offer();
        }
        return job;
    }

    ValueIteration values(WeightedSum objective, Solver.Contest contest) {
        return new ValueIteration(explorer, graph, new Minimax(explorer, graph, objective, contest), this);
    }

    /** @param measures whether the means of the metrics are wanted, and not just the visits */
    Expectations follow(Policy policy, boolean measures, PolicyEvaluation.Visitor visitor) {
        return TooManyStates.guarding(() -> {
            List<WeightedSum> metrics = measures ? explorer.code.metrics : List.of();
            ProbabilityFlow flow = new ProbabilityFlow(explorer, graph, graph.start(), metrics, null);
            PolicyEvaluation.run(graph, flow, NEGLIGIBLE, policy, visitor, this);
            return flow.finish();
        });
    }
}
