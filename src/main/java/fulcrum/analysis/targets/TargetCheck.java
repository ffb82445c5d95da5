package fulcrum.analysis.targets;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Sample;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.List;

/** Targets held against a measurement. */
public record TargetCheck(List<Target> targets, VariantEstimates reading) {
    /** Looking again and again would sooner or later decide by luck, so only a clear verdict ends the trials early. */
    private static final Noise EARLY = Noise.among(20);

    private static final int GROWTH = 4;
    private static final int MOST_GROWTH = 16;

    /** Measures only what the targets name. */
    public static TargetCheck of(Scenario scenario, List<Target> targets, Effort effort) {
        Measurement first = Measurement.of(scenario, Play.AS_WRITTEN.measuringOnly(Target.metrics(targets)), effort);
        return new TargetCheck(targets, new VariantEstimates(settle(first, targets, effort)));
    }

    /** Gives a sample more trials while it is near a bound: up to 16 times as many, or a million if that is more. */
    public static Measurement settle(Measurement measurement, List<Target> targets, Effort effort) {
        if (!(measurement instanceof Sample first)) {
            return measurement;
        }
        long most = Math.min(Effort.MOST_TRIALS, Math.max(Effort.DEFAULT_TRIALS, first.trials() * MOST_GROWTH));
        Sample sample = first;
        while (sample.trials() < most && !sample.basis().partial() && inDoubt(new VariantEstimates(sample), targets)) {
            sample = sample.plus(Math.min(most, sample.trials() * GROWTH) - sample.trials(), effort);
        }
        return sample;
    }

    private static boolean inDoubt(VariantEstimates reading, List<Target> targets) {
        return targets.stream()
                .anyMatch(target -> target.verdict(EARLY.widen(reading.get(target.metric()))) == Verdict.UNDECIDED);
    }

    public Estimate estimate(Target target) {
        return reading.get(target.metric());
    }

    public Verdict verdict(Target target) {
        return target.verdict(estimate(target));
    }

    /** The worst of the targets' verdicts. */
    public Verdict verdict() {
        return targets.stream()
                .map(this::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.MET);
    }
}
