package fulcrum.analysis.tune;

import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.function.UnaryOperator;

/**
 * One combination of values, as it was last measured. Misses are added up over the targets, each to its own scale.
 *
 * @param miss how far it is from meeting the targets, with the least and the most that its intervals allow
 * @param doubt the same, allowing for its being one of many
 * @param offAim how far it is from the middles of the targets' bands
 */
public record Candidate(
        Grid.Point point, Departure departure, TargetCheck check, Estimate miss, Estimate doubt, double offAim) {
    /** A candidate that meets the targets is ruled out by bad luck about once in 4,000 looks at each. */
    private static final Noise RACING = Noise.among(100);

    static final Comparator<Candidate> SMALLEST_CHANGE =
            Comparator.comparing(Candidate::departure).thenComparingDouble(Candidate::offAim);
    static final Comparator<Candidate> NEAREST = Comparator.<Candidate>comparingDouble(
                    candidate -> candidate.miss().value())
            .thenComparingDouble(Candidate::offAim);

    /** All that meet the targets are equals, so the smallest change leads them. The others follow, nearest first. */
    static final Comparator<Candidate> BEST_FIRST = Comparator.comparing(Candidate::verdict)
            .thenComparingLong(candidate -> Math.round(candidate.miss().value() / Noise.ROUNDING))
            .thenComparing(SMALLEST_CHANGE);

    static Candidate of(Grid grid, Grid.Point point, TargetCheck check) {
        double offAim = check.targets().stream()
                .filter(Target::isBand)
                .mapToDouble(target -> Math.abs(check.estimate(target).value() - target.aim()) / target.scale())
                .sum();
        return new Candidate(
                point,
                Departure.of(grid, point),
                check,
                miss(check, estimate -> estimate),
                miss(check, RACING::widen),
                offAim);
    }

    private static Estimate miss(TargetCheck check, UnaryOperator<Estimate> allowance) {
        double value = 0;
        double least = 0;
        double most = 0;
        for (Target target : check.targets()) {
            Estimate miss = target.miss(allowance.apply(check.estimate(target)));
            value += miss.value() / target.scale();
            least += miss.low() / target.scale();
            most += miss.high() / target.scale();
        }
        return new Estimate(value, least, most);
    }

    public Verdict verdict() {
        return Verdict.of(miss);
    }

    boolean surelyMeets() {
        return doubt.high() == 0;
    }

    long trials() {
        return check.reading().trials();
    }
}
