package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Probe;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.TargetWords;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.tune.Paste;
import fulcrum.analysis.tune.Tuning;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Reading;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Finding.Severity;
import java.util.List;

/** A target that the designer saved in the file, and that the scenario does not meet. */
public final class MissedTarget implements Detector {
    private static final double FOR_TUNING = 0.15;
    private static final int FEWEST_CANDIDATES = 50;

    @Override
    public String name() {
        return "missed-target";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        Scenario scenario = examination.written();
        List<Target> targets = Saved.targets(scenario);
        if (targets.isEmpty()) {
            return List.of();
        }
        Effort effort = examination.effort(Examination.Luck.TARGETS, examination.workload(), 1, 0.01);
        TargetCheck check = TargetCheck.of(scenario, targets, effort);
        if (check.verdict() != Verdict.MISSED) {
            String sentence = TargetWords.sentence(check);
            return List.of(check.verdict() == Verdict.MET ? Diagnosis.sound(sentence) : Diagnosis.untested(sentence));
        }
        Target missed = targets.stream()
                .filter(target -> check.verdict(target) == Verdict.MISSED)
                .findFirst()
                .orElseThrow();
        Chart chart = Chart.of(Chart.Kind.BARS, "Target for " + missed.metric().name())
                .categories("Metric")
                .values("Wanted: " + TargetWords.wanted(missed), Measurement.unit(missed.metric()))
                .reference(missed.aim())
                .add(missed.metric().name(), check.estimate(missed))
                .build(TargetWords.sentence(check));
        Diagnosis diagnosis = Diagnosis.of(Severity.FLAW, TargetWords.sentence(check))
                .showing(chart.asDetail())
                .shownAgainBy("run");
        List<Variation> paths = Saved.of(scenario, "tune").vary();
        Diagnosis probed = diagnosis.probedBy(new Probe(
                missed.metric().name(),
                Probe.Reads.of(missed.metric()),
                1,
                examination.workload(),
                (variant, share) -> test(variant, missed, targets, share)));
        return List.of(paths.isEmpty() ? probed : tuned(probed, examination, new Grid(paths), targets, effort));
    }

    /** Gone only if every target is met, so that a cure breaks none. */
    private static Symptom test(Scenario variant, Target missed, List<Target> targets, Effort effort) {
        TargetCheck check = new TargetCheck(
                targets, Reading.of(variant, Target.metrics(targets), effort).having(Target.metrics(targets)));
        return new Symptom(check.estimate(missed), check.verdict() == Verdict.MISSED, check.verdict() == Verdict.MET);
    }

    /** The file says which values its designer is willing to change. */
    private static Diagnosis tuned(
            Diagnosis diagnosis, Examination examination, Grid grid, List<Target> targets, Effort effort) {
        Effort block = effort.withDepth(new Effort.Trials(Workload.BATCH));
        long candidates =
                Math.max(FEWEST_CANDIDATES, examination.workload().matchesIn(examination.work(FOR_TUNING), block));
        Tuning tuning = Tuning.of(examination.scenario(), grid, targets, effort, candidates * Workload.BATCH);
        return tuning.met() && !tuning.changes().isEmpty()
                ? diagnosis
                        .showing(
                                Block.paragraph(
                                        "Among the values that the file lets `tune` vary, this is the smallest change that meets every target:"))
                        .showing(Block.yaml(Paste.yaml(examination.scenario(), tuning.changes())))
                : diagnosis;
    }
}
