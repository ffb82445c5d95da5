package fulcrum.analysis.audit;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.detectors.DeadOption;
import fulcrum.analysis.audit.detectors.DeathSpiral;
import fulcrum.analysis.audit.detectors.DominantStrategy;
import fulcrum.analysis.audit.detectors.DumpStat;
import fulcrum.analysis.audit.detectors.FreeLunch;
import fulcrum.analysis.audit.detectors.FrequentTies;
import fulcrum.analysis.audit.detectors.GodStat;
import fulcrum.analysis.audit.detectors.MissedTarget;
import fulcrum.analysis.audit.detectors.Outplayed;
import fulcrum.analysis.audit.detectors.SeatAdvantage;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Meter;
import fulcrum.analysis.match.Workload;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Block;
import fulcrum.result.Finding;
import fulcrum.result.Numbers;
import fulcrum.result.Section;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * The search for flaws.
 *
 * @param seconds the budget, as the time that it takes one core; it is spent by counting, never by the clock
 */
public record Audit(List<Detector> detectors, int seconds) {
    public static final int USUAL_SECONDS = 15;

    /** In the order in which findings of one severity are told. */
    public static final List<Detector> DETECTORS = List.of(
            new MissedTarget(),
            new Outplayed(),
            new DominantStrategy(),
            new GodStat(),
            new DeathSpiral(),
            new SeatAdvantage(),
            new FreeLunch(),
            new FrequentTies(),
            new DeadOption(),
            new DumpStat());

    /** Of the budget, for each finding. */
    private static final double FOR_RULINGS = 0.02;

    private static final double FOR_CURES = 0.08;

    /** @param sections the analyses that the findings rest on, and then how the audit was made */
    public record Outcome(List<Finding> findings, List<Section> sections) {
        /** "The audit finds 1 flaw, and gives 2 warnings." */
        public String summary() {
            long flaws = count(Finding.Severity.FLAW);
            long warnings = count(Finding.Severity.WARNING);
            return "The audit finds " + (flaws == 0 ? "no flaw" : Numbers.count(flaws, "flaw"))
                    + (warnings == 0 ? "." : ", and gives " + Numbers.count(warnings, "warning") + ".");
        }

        private long count(Finding.Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
        }
    }

    /** The usual budget, or less for someone who asks for fewer trials than usual, and so for a quick look. */
    public static Audit inStepWith(Effort effort) {
        double share =
                effort.depth() instanceof Effort.Trials trials ? (double) trials.count() / Effort.DEFAULT_TRIALS : 1;
        return new Audit(DETECTORS, (int) Math.ceil(USUAL_SECONDS * Math.min(1, share)));
    }

    /** With only the detectors that the user names, or all if they name none. */
    public Audit only(List<String> names) {
        List<String> known = detectors.stream().map(Detector::name).toList();
        List<String> keys = names.stream().map(Words::key).toList();
        names.stream()
                .filter(name -> !known.contains(Words.key(name)))
                .findFirst()
                .ifPresent(name -> {
                    throw new Refusal(Words.unknown("detector", name, known));
                });
        return new Audit(
                detectors.stream()
                        .filter(one -> names.isEmpty() || keys.contains(one.name()))
                        .toList(),
                seconds);
    }

    /** @throws CancellationException if it is stopped, since half an audit would pass for a clean one */
    public Outcome of(Scenario scenario, Effort effort) {
        Meter meter = new Meter(effort);
        Examination examination = new Examination(scenario, seconds * Workload.SECOND, meter.effort());
        FollowUp followUp = new FollowUp(examination);
        Findings words = new Findings(scenario, effort.seed());
        // A flaw that only another ruling would bring is told after those that are there.
        List<Finding> findings = new ArrayList<>();
        List<Finding> lesser = new ArrayList<>();
        for (Detector detector : detectors) {
            for (Diagnosis diagnosis : detector.examine(examination)) {
                Optional<Probe> probe = diagnosis.probe();
                (diagnosis.isFault() ? findings : lesser)
                        .add(words.of(
                                diagnosis.command().isEmpty() ? shownAgain(diagnosis, detector) : diagnosis,
                                probe.map(test -> followUp.underRulings(test, FOR_RULINGS))
                                        .orElse(List.of()),
                                probe.filter(unused -> diagnosis.isFault())
                                        .map(test -> followUp.cures(test, FOR_CURES))
                                        .orElse(List.of())));
            }
        }
        findings.addAll(lesser);
        List<Section> sections = new ArrayList<>(
                examination.sections().stream().map(Section::asDetail).toList());
        sections.add(Section.of("The audit", Block.paragraph(method(scenario, meter.trials()))));
        return new Outcome(Findings.gathered(findings), sections);
    }

    private Diagnosis shownAgain(Diagnosis diagnosis, Detector detector) {
        return seconds == USUAL_SECONDS
                ? diagnosis.shownAgainBy("report", "--only", detector.name())
                : diagnosis.shownAgainBy("report", "--only", detector.name(), "--budget", Integer.toString(seconds));
    }

    private String method(Scenario scenario, long trials) {
        List<String> sentences = new ArrayList<>(List.of(
                "The audit had a budget of about " + seconds + " seconds of one core (--budget), and played "
                        + Numbers.count(trials, "trial") + ".",
                "It looked for: "
                        + Words.listed(detectors.stream().map(Detector::name).toList()) + ".",
                "Cures are changes of one setting, sought as far as the budget allowed."));
        sentences.addAll(Match.notes(scenario));
        if (scenario.hasPerfectPlayers()) {
            sentences.add("Except for targets, it plays `optimal` as `default`.");
        }
        return String.join(" ", sentences);
    }
}
