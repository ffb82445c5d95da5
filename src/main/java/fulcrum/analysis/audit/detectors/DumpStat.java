package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.builds.BuildsReport;
import fulcrum.analysis.builds.StatWorth;
import fulcrum.game.Creation;
import fulcrum.result.Finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** A stat that conflicts do call on, and that is still not worth its points. */
public final class DumpStat implements Detector {
    @Override
    public String name() {
        return "dump-stat";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        BuildsReport report = examination.builds().orElse(null);
        if (report == null) {
            return examination
                    .scenario()
                    .game()
                    .creation(examination.scenario(), examination.scenario().firstPlayer())
                    .stream()
                    .map(unused -> Diagnosis.untested(
                            "Stats were not weighed: the creation rules allow no build here, or too many."))
                    .toList();
        }
        List<Diagnosis> diagnoses = new ArrayList<>();
        for (Creation.Stat stat : report.builds().arena().creation().stats()) {
            String who = report.builds().arena().character().entry().text();
            if (stat.tests() == 0) {
                diagnoses.add(Diagnosis.untested("Nothing that " + who + " does here tests " + stat.name() + "."));
            } else if (stat.grows()) {
                diagnoses.add(Diagnosis.untested(
                        "The stat " + stat.name() + " is not compared, because " + who + " raises it in play."));
            }
        }
        List<StatWorth> tested = StatWorth.tested(report.builds().worths());
        for (StatWorth worth : tested) {
            StatWorth best = tested.get(0);
            if (worth.isDumpBeside(best)) {
                diagnoses.add(Diagnosis.of(
                                Severity.WARNING,
                                "The stat " + worth.stat().name() + " is a dump stat, though it is tested: "
                                        + Stats.compared(worth, best) + ".")
                        .showing(report.worthChart().asDetail())
                        .shownAgainBy("builds")
                        .probedBy(Stats.probe(
                                examination,
                                report.builds(),
                                worth,
                                best,
                                (dump, other) -> Symptom.under(0, dump.clearOfDump(other)))));
            }
        }
        return diagnoses;
    }
}
