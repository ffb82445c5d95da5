package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Matches;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.TargetWords;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Scenario;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A target that the designer saved in the file, and that the scenario does not meet. */
public final class MissedTarget implements Detector {

    @Override
    public String name() {
        return "missed-target";
    }

    @Override
    public String looksFor() {
        return "a missed target";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Scenario scenario = evidence.unchanged();
        List<Target> targets = Saved.targets(scenario);
        if (targets.isEmpty()) {
            return List.of();
        }
        Matches matches = evidence.matches(Evidence.Part.TARGETS);
        Effort effort = matches.next();
        matches.budget().spend(matches.usualMatch());
        TargetCheck check = new TargetCheck(
                targets,
                VariantEstimates.of(scenario, Target.metrics(targets), effort).having(Target.metrics(targets)));
        Target worst = Collections.max(
                targets,
                Comparator.comparingDouble(
                        target -> target.miss(check.estimate(target)).value() / target.scale()));
        Unit unit = Measurement.unit(worst.metric());
        Severity severity = switch (check.verdict()) {
            case MET -> Severity.SOUND;
            case MISSED -> Severity.FLAW;
            default -> Severity.UNTESTED;
        };
        return List.of(Diagnosis.of(severity, TargetWords.sentence(check))
                .reading(
                        worst.metric().name(),
                        check.estimate(worst),
                        unit,
                        worst.miss(check.estimate(worst)).times(1 / worst.scale()))
                .showing(
                        Chart.of(Chart.Kind.BARS, "Target for " + worst.metric().name())
                                .categories("Value")
                                .values(worst.metric().name(), unit)
                                .add("now", check.estimate(worst))
                                .add("wanted", Estimate.exactly(worst.aim()))
                                .build(TargetWords.sentence(check))));
    }
}
