package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.StatWorths;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import java.util.ArrayList;
import java.util.List;

/** A stat that costs what others do, and that is worth next to nothing beside them. */
public final class DumpStat implements Detector {
    private static final double TIMES = 5;

    @Override
    public String name() {
        return "dump-stat";
    }

    @Override
    public String looksFor() {
        return "a dump stat";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        StatWorths stats = evidence.stats();
        List<Diagnosis> diagnoses = new ArrayList<>();
        for (StatWorths.Worth worth : stats.worths()) {
            String name = worth.stat().name();
            if (worth.stat().tests() == 0) {
                diagnoses.add(Diagnosis.untested("No conflict here tests " + name + ".")
                        .about(name));
            } else if (worth.stat().grows()) {
                diagnoses.add(Diagnosis.untested("The stat " + name + " is raised in play, so it is not compared.")
                        .about(name));
            }
        }
        for (List<StatWorths.Worth> group : Stats.comparable(stats)) {
            // Beside a god stat every other looks poor, so the measure is the second best, where there are enough.
            int usual = group.size() > 2 ? 1 : 0;
            if (group.get(usual).gain().low() >= Stats.MATTERS) {
                group.subList(usual + 1, group.size())
                        .forEach(worth -> diagnoses.add(diagnose(stats, group, worth, group.get(usual))));
            }
        }
        return diagnoses;
    }

    private static Diagnosis diagnose(
            StatWorths stats, List<StatWorths.Worth> group, StatWorths.Worth worth, StatWorths.Worth usual) {
        String name = worth.stat().name();
        Estimate excess = group.size() > 2
                ? Stats.ahead(usual, TIMES, worth).times(1 / TIMES)
                : Estimate.exactly(Stats.NOTHING - worth.gain().value());
        return Diagnosis.judged(
                        excess,
                        Severity.WARNING,
                        "The stat " + name + " is a dump stat",
                        "The stat " + name + " is no dump stat",
                        Stats.compared(stats, worth, usual))
                .about(name)
                .reading("what a step in " + name + " adds to the win rate", worth.gain(), Unit.RATE, excess)
                .showing(Stats.chart(group));
    }
}
