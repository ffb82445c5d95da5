package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.builds.BuildsReport;
import fulcrum.analysis.builds.StatWorth;
import fulcrum.result.Finding.Severity;
import java.util.List;

/** A stat that is worth so much more than the rest that every sensible build is the same. */
public final class GodStat implements Detector {
    @Override
    public String name() {
        return "god-stat";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        BuildsReport report = examination.builds().orElse(null);
        List<StatWorth> tested =
                report == null ? List.of() : StatWorth.tested(report.builds().worths());
        if (report == null || tested.size() < 2) {
            return List.of();
        }
        if (tested.stream().allMatch(worth -> worth.gain().low() <= StatWorth.MATTERS)) {
            return List.of(Diagnosis.untested("A point in any stat moves the score too little here to compare them."));
        }
        StatWorth best = tested.get(0);
        StatWorth next = tested.get(1);
        String worths = Stats.compared(best, next);
        if (!best.outdoes(StatWorth.FAVOURITE, tested)) {
            return List.of(Diagnosis.sound("No stat is clearly worth half as much again as the next: " + worths + "."));
        }
        boolean god = best.outdoes(StatWorth.GOD, tested);
        return List.of(Diagnosis.of(
                        god ? Severity.FLAW : Severity.WARNING,
                        "The stat " + best.stat().name() + " is worth " + (god ? "more than twice" : "far more than")
                                + " any other: " + worths + ".")
                .showing(report.worthChart().asDetail())
                .shownAgainBy("builds")
                .probedBy(Stats.probe(
                        examination,
                        report.builds(),
                        best,
                        next,
                        (one, other) -> Symptom.over(0, one.past(StatWorth.FAVOURITE, other)))));
    }
}
