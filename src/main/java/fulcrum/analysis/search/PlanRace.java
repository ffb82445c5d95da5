package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Ranks plans by playing all briefly and the best again, each time on fresh trials. It counts the work that it does. */
final class PlanRace {
    /** How a plan did, over so many trials. */
    record Score(Plan plan, Estimate estimate, long trials) {
        Score plus(Score more) {
            double share = (double) more.trials / (trials + more.trials);
            double value = estimate.value() + share * (more.estimate.value() - estimate.value());
            double margin = Math.hypot((1 - share) * estimate.margin(), share * more.estimate.margin());
            return new Score(plan, new Estimate(value, value - margin, value + margin), trials + more.trials);
        }
    }

    /** Each heat plays a quarter as many plans as the one before, on this many times the trials. */
    static final int LONGER = 4;

    /** Making and checking a plan takes this much work, besides setting its scenario up. */
    private static final double PER_PLAN = 3_000;

    private static final int MOST_BATCHES = 16;
    private static final long MOST_BRIEFLY = 1 << 19;
    private static final int SMALL_PROGRAM = 400;
    private static final int FEWEST_PLANS = 12;

    /** What one more line must gain, in standard deviations of one trial: 0.02 points of an even chance. */
    private static final double PRICE_OF_A_LINE = 0.0004;

    private final SearchGoal goal;
    private final Effort effort;
    private final Workload workload;
    private final int usualSlots;
    private long briefly;
    private double work;
    private int streams;

    PlanRace(SearchGoal goal, Effort effort) {
        this.goal = goal;
        this.effort = effort;
        Workload plain = Workload.of(goal.likeliest());
        workload = new Workload((PER_PLAN + plain.setUp()) * goal.opponents().size(), plain.perBatch());
        usualSlots =
                Math.max(SMALL_PROGRAM, goal.compile(goal.likeliest()).program().slots());
        long batches = (long) (workload.setUp() / workload.perBatch() / 2);
        briefly = 2 * Workload.BATCH * Math.max(1, Math.min(MOST_BATCHES, batches) / 2);
    }

    /** From now on plays twice the trials, to see smaller gains, until they are nearly all of the work. */
    void lookCloser() {
        if (workload.perBatch() * briefly / Workload.BATCH < workload.setUp() && briefly < MOST_BRIEFLY) {
            briefly *= 2;
        }
    }

    double work() {
        return work;
    }

    /** How many plans a first heat can play for this much work, and never just a few. */
    int plansIn(double budget) {
        return Math.max(FEWEST_PLANS, workload.matchesIn(budget, effort.withDepth(new Effort.Trials(briefly))));
    }

    /**
     * The best first, leaving out those that the rules refuse.
     *
     * @param heat from 0
     */
    List<Score> heat(List<Plan> plans, int heat) {
        long trials = briefly * (long) Math.pow(LONGER, heat);
        Effort own = Batch.stream(effort, streams++).withDepth(new Effort.Trials(trials));
        List<Outcome<SearchGoal.Played>> outcomes =
                plans.isEmpty() ? List.of() : Batch.whole(plans, own, (plan, share) -> goal.play(plan, trials, share));
        List<Score> scores = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            Plan plan = plans.get(i);
            Optional<SearchGoal.Played> played = outcomes.get(i).value();
            played.ifPresent(one -> scores.add(new Score(plan, one.estimate(), trials)));
            // A pick among hundreds of items can make the program many times as long.
            double longer = Math.max(1, played.map(SearchGoal.Played::slots).orElse(0) / (double) usualSlots);
            work += longer * (workload.setUp() + workload.perBatch() * trials / Workload.BATCH);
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
