package fulcrum.analysis.strong;

import fulcrum.analysis.Effort;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.PlanMix;
import fulcrum.analysis.variant.Outcome;
import fulcrum.engine.Equilibrium;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The plans that two sides have found, and how each does against each. Side 0 wants the objective high. */
final class PayoffTable {
    /** Besides those that it mixes. A plan that is in no mix may be all that keeps the other side from one that it beats. */
    private static final int LATEST_KEPT = 6;

    private final PlanMatches matches;
    private final long trials;
    private final List<List<Plan>> plans = List.of(new ArrayList<>(), new ArrayList<>());
    private final Map<List<Plan>, Estimate> scores = new HashMap<>();

    /** @param trials for each pair */
    PayoffTable(PlanMatches matches, long trials, List<Plan> ours, List<Plan> theirs, Effort effort) {
        this.matches = matches;
        this.trials = trials;
        plans.get(1).addAll(theirs);
        List<Outcome<List<Estimate>>> rows = add(0, ours, effort);
        if (plans.get(0).isEmpty()) {
            rows.get(0).orElseThrow();
        }
    }

    /** Leaves out a plan that the rules refuse against any of the other side's. */
    List<Outcome<List<Estimate>>> add(int side, List<Plan> offered, Effort effort) {
        List<Plan> more = offered.stream()
                .distinct()
                .filter(plan -> !plans.get(side).contains(plan))
                .toList();
        List<Plan> others = plans.get(1 - side);
        List<Outcome<List<Estimate>>> rows = matches.table(side, more, others, trials, effort);
        for (int i = 0; i < more.size(); i++) {
            Plan plan = more.get(i);
            rows.get(i).value().ifPresent(row -> {
                plans.get(side).add(plan);
                IntStream.range(0, row.size())
                        .forEach(other -> scores.put(pair(side, plan, others.get(other)), row.get(other)));
            });
        }
        return rows;
    }

    List<Plan> plans(int side) {
        return List.copyOf(plans.get(side));
    }

    /** The mix of the side's plans that does best against its worst opponent. */
    PlanMix mix(int side) {
        List<Plan> own = plans.get(side);
        List<Plan> others = plans.get(1 - side);
        double reach = scores.values().stream()
                        .mapToDouble(score -> Math.abs(score.value()))
                        .max()
                        .orElseThrow()
                + 1;
        return PlanMix.of(
                own,
                Equilibrium.of(
                                own.size(),
                                others.size(),
                                (one, other) -> (1 + payoff(side, own.get(one), others.get(other)) / reach) / 2)
                        .shares());
    }

    /** With the sign that makes more better for the side. */
    double payoff(int side, Plan plan, PlanMix others) {
        return IntStream.range(0, others.size())
                .mapToDouble(other ->
                        others.share(other) * payoff(side, plan, others.plans().get(other)))
                .sum();
    }

    /** The objective when both sides mix. */
    double value() {
        PlanMix theirs = mix(1);
        return plans.get(0).stream()
                .mapToDouble(plan -> payoff(0, plan, theirs))
                .max()
                .orElseThrow();
    }

    /** The other side's plan that does best against this one of the side's, unless the table has left that out. */
    Optional<Plan> counter(int side, Plan plan) {
        return plans.get(1 - side).stream()
                .filter(unused -> plans.get(side).contains(plan))
                .min(Comparator.comparingDouble(other -> payoff(side, plan, other)));
    }

    /** The largest standard deviation of one trial. */
    double deviation() {
        return scores.values().stream().mapToDouble(Estimate::margin).max().orElseThrow()
                / 2
                * Math.sqrt((double) trials);
    }

    Learned.Side side(int side, boolean chooses) {
        List<Plan> own = plans.get(side);
        PlanMix mix = mix(side);
        Plan safest = own.stream()
                .max(Comparator.comparingDouble(plan -> plans.get(1 - side).stream()
                        .mapToDouble(other -> payoff(side, plan, other))
                        .min()
                        .orElseThrow()))
                .orElseThrow();
        return new Learned.Side(
                mix,
                safest,
                own.stream()
                        .filter(plan -> plan.equals(safest)
                                || mix.plans().contains(plan)
                                || own.indexOf(plan) >= own.size() - LATEST_KEPT)
                        .toList(),
                chooses);
    }

    private double payoff(int side, Plan own, Plan other) {
        return (side == 0 ? 1 : -1)
                * Objects.requireNonNull(scores.get(pair(side, own, other))).value();
    }

    private static List<Plan> pair(int side, Plan own, Plan other) {
        return side == 0 ? List.of(own, other) : List.of(other, own);
    }
}
