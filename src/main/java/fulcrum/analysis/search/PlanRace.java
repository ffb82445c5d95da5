package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Ranks plans by playing all briefly and the best again, each time on fresh trials. It counts the work that it does. */
final class PlanRace {
    /** How a plan did, over so many trials. */
    record Score(Plan plan, Estimate estimate, long trials) {}

    /** Each heat plays far fewer plans than the one before, on this many times the trials. */
    private static final int LONGER = 6;

    private static final long MOST_BRIEFLY = 1 << 18;
    private static final int FEWEST_PLANS = 12;

    /** What one more line must gain, in standard deviations of one trial: 0.02 points of an even chance. */
    private static final double PRICE_OF_A_LINE = 0.0004;

    private final SearchGoal goal;
    private final Effort effort;
    private final double workBefore;
    private long briefly = Workload.BATCH;
    private int streams;

    PlanRace(SearchGoal goal, Effort effort) {
        this.goal = goal;
        this.effort = effort;
        workBefore = goal.matches().work();
    }

    /** From now on plays twice the trials, to see smaller gains, until they are nearly all of the work. */
    void lookCloser() {
        Workload workload = goal.matches().workload();
        if (workload.perBatch() * briefly / Workload.BATCH < workload.setUp() && briefly < MOST_BRIEFLY) {
            briefly *= 2;
        }
    }

    double work() {
        return goal.matches().work() - workBefore;
    }

    /** How many plans a first heat can play for this much work, and never just a few. */
    int plansIn(double budget) {
        return Math.max(Math.max(FEWEST_PLANS, goal.matches().sharing(briefly)), (int)
                (budget / goal.matches().workForEach(briefly)));
    }

    /**
     * The best first, leaving out those that the rules refuse.
     *
     * @param heat from 0
     */
    List<Score> heat(List<Plan> plans, int heat) {
        long trials = briefly * (long) Math.pow(LONGER, heat);
        List<Outcome<Estimate>> outcomes = goal.measure(plans, trials, Batch.stream(effort, streams++));
        List<Score> scores = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            Plan plan = plans.get(i);
            outcomes.get(i).value().ifPresent(estimate -> scores.add(new Score(plan, estimate, trials)));
        }
        double price = scores.stream().mapToDouble(PlanRace::priceOfALine).max().orElse(0);
        return scores.stream()
                .sorted(Comparator.comparingDouble(
                        score -> price * score.plan().size() - score.estimate().value()))
                .toList();
    }

    /** By how much one beats another, less the price of its greater length. */
    static Estimate lead(Score one, Score other) {
        double price = Math.max(priceOfALine(one), priceOfALine(other));
        return one.estimate()
                .minus(other.estimate())
                .minus(Estimate.exactly(
                        price * (one.plan().size() - other.plan().size())));
    }

    private static double priceOfALine(Score score) {
        return PRICE_OF_A_LINE * score.estimate().margin() / 2 * Math.sqrt((double) score.trials());
    }
}
