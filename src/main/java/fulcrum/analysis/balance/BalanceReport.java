package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Results;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.measure.AtTheTable;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.match.Match;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Result;
import fulcrum.result.Section;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Is it balanced? The verdict, then the findings that need action. All else that was measured is folded. */
public final class BalanceReport {
    private BalanceReport() {}

    public static Result of(Scenario scenario, Effort effort) {
        return of(scenario, Optional.empty(), Audit.inStepWith(effort), Optional.of(effort.depth()), effort);
    }

    /**
     * @param other the scenario to contrast it with
     * @param audit which has its own budget, and is left out if that is nothing
     * @param depth for the scenario itself, if the user has said
     */
    public static Result of(
            Scenario scenario, Optional<Scenario> other, Audit audit, Optional<Effort.Depth> depth, Effort effort) {
        Evidence evidence = audit.evidence(scenario, effort);
        MainFigures main = MainFigures.of(scenario, evidence.cost(), depth, effort);
        List<String> lead = new ArrayList<>(List.of(OpeningSentence.of(scenario, main)));
        Result.Builder result = Results.about(scenario, main.basis()).notes(main.notes());
        Set<String> idleRulings = new HashSet<>();
        List<Block> studies = List.of();
        try {
            if (audit.seconds() > 0) {
                Audit.Report found = audit.of(evidence);
                Findings findings = new Findings(scenario, audit, found, effort.seed());
                findings.all().forEach(result::finding);
                lead.add(findings.summary());
                idleRulings.addAll(found.idleRulings());
                other.ifPresent(former -> {
                    Contrast contrast = new Contrast(
                            former.sources().get(0).name(),
                            audit.detect(audit.evidence(former, effort)),
                            found.detections());
                    lead.add(contrast.summary());
                    result.section(contrast.section());
                });
                result.section(new TableSummary(scenario, main, AtTheTable.of(evidence)).section());
                findings.underRulings().ifPresent(line -> result.section("Other rulings", Block.paragraph(line)));
            }
            studies = scenario.game().studies(scenario).stream()
                    .flatMap(study -> SideStudy.of(study, effort.watch()).stream())
                    .toList();
        } catch (CancellationException stopped) {
            result.note("Stopped before the report was done, so findings may be missing.");
        }
        Stream.concat(
                        main.details().stream(),
                        Stream.of(new Section("What the dice alone do", studies), method(scenario, audit)))
                .forEach(section -> result.section(section.fold()));
        return result.lead(String.join(" ", lead))
                .leavingOutRulings(idleRulings)
                .build(main.data());
    }

    private static Section method(Scenario scenario, Audit audit) {
        List<String> sentences = new ArrayList<>(List.of(
                "The audit had a budget of about " + audit.seconds()
                        + " seconds of one core (--budget), and looked for "
                        + Words.joined(audit.detectors().stream()
                                .map(Detector::looksFor)
                                .toList()) + ".",
                "A finding is made only when its figure is past the line by more than luck explains.",
                "A side's figures are the mean of its members'. A round is one pass of a conflict's main loop."));
        sentences.addAll(Match.notes(scenario));
        if (scenario.hasPerfectPlayers()) {
            sentences.add("In the audit, `optimal` and `strong` play a list of lines that is learned once.");
        }
        return new Section(
                "How the audit works",
                audit.seconds() == 0 ? List.of() : List.of(Block.paragraph(String.join(" ", sentences))));
    }
}
