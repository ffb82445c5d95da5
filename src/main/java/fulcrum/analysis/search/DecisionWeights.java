package fulcrum.analysis.search;

import fulcrum.strategy.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** How often an edit to each decision has changed the result at all, so that most edits go where they can matter. */
final class DecisionWeights {
    private static final class Count {
        int tried;
        int felt;
    }

    private final Map<Decision, Count> counts = new HashMap<>();

    void note(Decision decision, boolean felt) {
        Count count = counts.computeIfAbsent(decision, unused -> new Count());
        count.tried++;
        count.felt += felt ? 1 : 0;
    }

    /** One of these, each as likely as its edits are to be felt. */
    Decision draw(List<Decision> decisions, RandomGenerator random) {
        double left = random.nextDouble()
                * decisions.stream().mapToDouble(this::weight).sum();
        int at = 0;
        while (at < decisions.size() - 1 && left >= weight(decisions.get(at))) {
            left -= weight(decisions.get(at++));
        }
        return decisions.get(at);
    }

    private double weight(Decision decision) {
        Count count = counts.getOrDefault(decision, new Count());
        return (count.felt + 0.5) / (count.tried + 2);
    }
}
