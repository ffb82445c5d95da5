package fulcrum.analysis.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plans of which one is drawn for each trial.
 *
 * @param plans the likeliest first
 * @param percents how often each is drawn; they add up to 100
 */
public record PlanMix(List<Plan> plans, List<Integer> percents) {
    /** For a side that has nobody on it. */
    public static final PlanMix NOBODY = of(Plan.EMPTY);

    private static final double LEAST_SHARE = 0.02;

    public static PlanMix of(Plan plan) {
        return new PlanMix(List.of(plan), List.of(100));
    }

    /** Without the plans that would hardly ever be drawn. */
    public static PlanMix of(List<Plan> plans, List<Double> shares) {
        List<Integer> kept = IntStream.range(0, plans.size())
                .filter(plan -> shares.get(plan) >= LEAST_SHARE)
                .boxed()
                .sorted(Comparator.comparingDouble(plan -> -shares.get(plan)))
                .toList();
        double total = kept.stream().mapToDouble(shares::get).sum();
        List<Integer> percents = new ArrayList<>();
        double reached = 0;
        for (int plan : kept) {
            long before = Math.round(reached);
            reached += 100 * shares.get(plan) / total;
            percents.add((int) (Math.round(reached) - before));
        }
        return new PlanMix(kept.stream().map(plans::get).toList(), List.copyOf(percents));
    }

    public int size() {
        return plans.size();
    }

    public double share(int position) {
        return percents.get(position) / 100.0;
    }
}
