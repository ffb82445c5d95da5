package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Probe;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.options.Appraisal;
import fulcrum.analysis.options.Restriction;
import fulcrum.analysis.options.Worth;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An option that a side could do without, in a scenario that gives it every chance to matter. */
public final class DeadOption implements Detector {
    /** Half a point is a fine line, which takes this many times the trials of other probes. */
    private static final int CLOSER = 6;

    @Override
    public String name() {
        return "dead-option";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        List<Diagnosis> diagnoses = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        List<String> alive = new ArrayList<>();
        Map<String, List<String>> doubted = new LinkedHashMap<>();
        for (Appraisal appraisal : examination.options().appraisals()) {
            String name = appraisal.option().name();
            if (appraisal.worths().isEmpty()) {
                absent.add(name);
            } else if (appraisal.doubt().isPresent()) {
                doubted.computeIfAbsent(appraisal.doubt().get(), unused -> new ArrayList<>())
                        .add(name);
            } else if (appraisal.isDead()) {
                diagnoses.add(dead(appraisal, examination));
            } else if (appraisal.worths().stream().anyMatch(Worth::isAlive)) {
                alive.add(name);
            } else {
                doubted.computeIfAbsent("the gain is too near half a point to call", unused -> new ArrayList<>())
                        .add(name);
            }
        }
        if (!absent.isEmpty()) {
            diagnoses.add(Diagnosis.untested(
                    "With the file's strategies, the chance never comes to use " + String.join(" or ", absent) + "."));
        }
        doubted.forEach((doubt, names) ->
                diagnoses.add(Diagnosis.untested("No verdict on " + Words.listed(names) + ": " + doubt + ".")));
        if (!alive.isEmpty()) {
            diagnoses.add(Diagnosis.sound("These options earn their place: " + Words.listed(alive) + "."));
        }
        return diagnoses;
    }

    private static Diagnosis dead(Appraisal appraisal, Examination examination) {
        Worth worth = appraisal.most().orElseThrow();
        String price = appraisal
                .revival()
                .map(revival -> " It comes alive at " + revival.assignment() + ", where it is worth "
                        + Numbers.points(revival.worth().loss()) + ".")
                .orElse(appraisal.option().price().isPresent() ? " No lower price brings it alive." : "");
        return Diagnosis.of(
                        Severity.WARNING,
                        "The option of " + appraisal.option().phrase()
                                + " looks dead here. With the best strategies tried, a side loses "
                                + Numbers.points(worth.loss()) + " without it." + price)
                .showing(examination.options().chart().orElseThrow().asDetail())
                .shownAgainBy("options")
                .probedBy(new Probe(
                        "its worth",
                        Probe.Reads.POINTS,
                        Restriction.MATCHES_TO_RECHECK,
                        examination.workload(),
                        (variant, effort) -> Symptom.under(
                                Worth.ALIVE,
                                Restriction.rechecking(worth, variant, Workload.scaled(effort, CLOSER))
                                        .worth(worth.ban())
                                        .loss())));
    }
}
