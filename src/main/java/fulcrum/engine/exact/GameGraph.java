package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.program.Program;
import java.util.List;
import java.util.function.Supplier;

/** A program's whole graph, which can be solved for any objective and any of its open characters. */
record GameGraph(
        Program program, List<WeightedSum> metrics, Explorer explorer, Components components, Progress progress) {
    StateGraph states() {
        return explorer.graph;
    }

    /** Another core may do it meanwhile. Otherwise it is done when it is awaited. */
    <T> Job<T> begin(Supplier<T> work) {
        Job<T> job = new Job<>(work);
        if (explorer.threads > 1) {
            job.offer();
        }
        return job;
    }

    ValueIteration values(WeightedSum objective, Solver.Contest contest) {
        return new ValueIteration(explorer, components, new Minimax(explorer, objective, contest), progress);
    }

    /** @param measures whether the means of the metrics are wanted, and not just the visits */
    Expectations follow(Policy policy, boolean measures, PolicyEvaluation.Visitor visitor) {
        return TooManyStates.guarding(() -> {
            ProbabilityFlow flow = new ProbabilityFlow(explorer, measures ? metrics : List.of(), state -> {});
            PolicyEvaluation.run(explorer.graph, components, flow, policy, visitor, progress);
            return flow.finish(program);
        });
    }
}
