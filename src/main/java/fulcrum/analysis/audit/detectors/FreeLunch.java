package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Probe;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.options.Restriction;
import fulcrum.analysis.options.Worth;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.strategy.Option;
import java.util.List;

/** Something that takes no decision, and counts for more than all the decisions together. */
public final class FreeLunch implements Detector {
    @Override
    public String name() {
        return "free-lunch";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        List<Option> chosen = examination.scenario().game().options().stream()
                .filter(option -> !option.uses().isEmpty())
                .toList();
        return examination.options().appraisals().stream()
                .filter(appraisal -> appraisal.option().uses().isEmpty() && !chosen.isEmpty())
                .flatMap(appraisal -> appraisal.most().filter(Worth::isAlive).stream())
                .map(worth -> diagnose(worth, chosen, examination))
                .toList();
    }

    private static Diagnosis diagnose(Worth free, List<Option> chosen, Examination examination) {
        Effort effort = examination.effort(Examination.Luck.FREE_LUNCH, examination.workload(), 2, 0.01);
        Estimate choices = free.with()
                .minus(Restriction.rechecking(free, examination.scenario(), effort)
                        .without(chosen, free.side()));
        String worths = free.option().meaning() + ", which takes no decision, is worth " + Numbers.points(free.loss())
                + " to " + free.side().name() + ", and all their choices together " + Numbers.points(choices) + ".";
        Estimate lead = free.loss().minus(choices);
        Diagnosis diagnosis = lead.low() > 0
                ? Diagnosis.of(Severity.FLAW, "What is free outweighs what is chosen: " + worths)
                : Diagnosis.sound((lead.high() < 0
                                ? "Choices outweigh what is free: "
                                : "Choices weigh about as much as what is free: ")
                        + worths);
        Chart chart = Chart.of(Chart.Kind.BARS, "What is free, against what is chosen")
                .categories("The side has")
                .values("Score", Unit.RATE)
                .add("everything", free.with())
                .add("all but " + free.option().name(), free.without())
                .add("only " + free.option().name(), free.with().minus(choices))
                .build("The side's score with everything, and without each: " + worths);
        return diagnosis
                .showing(chart.asDetail())
                .probedBy(new Probe(
                        "the worth of " + free.option().name(),
                        Probe.Reads.POINTS,
                        Restriction.MATCHES_TO_RECHECK,
                        examination.workload(),
                        (variant, share) -> {
                            Restriction restriction = Restriction.rechecking(free, variant, share);
                            Worth worth = restriction.worth(free.ban());
                            return Symptom.over(0, restriction.without(chosen, free.side()).minus(worth.without()))
                                    .shownBy(worth.loss());
                        }));
    }
}
