package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.program.Amount;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds perfect play: the best action at each open decision, knowing only what has been rolled by then. */
public final class Solver {
    /**
     * What is played for. Characters in neither set keep to their written strategies.
     *
     * @param metric its position in the program
     */
    public record Contest(int metric, Set<String> maximisers, Set<String> minimisers) {
        /** 1 if this character wants the metric high, -1 if low, else 0. */
        int wish(Choice choice) {
            return maximisers.contains(choice.who()) ? 1 : minimisers.contains(choice.who()) ? -1 : 0;
        }
    }

    private Solver() {}

    /**
     * @throws TooManyStates if it is too large
     * @throws java.util.concurrent.CancellationException if it is cancelled
     */
    public static Solution solve(Program program, Contest contest, Progress progress) {
        return TooManyStates.guarding(() -> {
            List<Sum> metrics = Sum.ofMetrics(program);
            Sum objective = metrics.get(contest.metric());
            Predicate<Choice> open = choice -> contest.wish(choice) != 0;
            List<Amount> whole = objective.variablesSetAnew(program);
            // Nothing is set aside, so that other drivers, which keep everything, can look their states up here.
            Code code = new Code(program, metrics, new Relevance(program, metrics, open, whole, false), open, false);
            Explorer explorer = new Explorer(code, progress);
            Reach.exploreAll(explorer);
            return new Solution(program, metrics, explorer, contest, progress);
        });
    }
}
