package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import java.util.List;
import java.util.function.Supplier;

/** A program's whole graph, which can be solved for any objective and any of its open characters. */
final class GameGraph implements Progress {
    private final Explorer explorer;
    private final Components components;
    private final Progress progress;
    private volatile boolean abandoned;

    GameGraph(Explorer explorer, Components components, Progress progress) {
        this.explorer = explorer;
        this.components = components;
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

    StateGraph states() {
        return explorer.graph;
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
        return new ValueIteration(explorer, components, new Minimax(explorer, objective, contest), this);
    }

    /** @param measures whether the means of the metrics are wanted, and not just the visits */
    Expectations follow(Policy policy, boolean measures, PolicyEvaluation.Visitor visitor) {
        return TooManyStates.guarding(() -> {
            ProbabilityFlow flow = new ProbabilityFlow(explorer, measures ? explorer.code.metrics : List.of(), null);
            PolicyEvaluation.run(explorer.graph, components, flow, policy, visitor, this);
            return flow.finish();
        });
    }
}
