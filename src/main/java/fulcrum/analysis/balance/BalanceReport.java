package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.measure.AtTheTable;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Cost;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.run.FiredLines;
import fulcrum.analysis.run.Outcomes;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.game.Play;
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
    /** What the scenario's own trials may take, unless the user says how many to play. */
    private static final double USUAL_WORK = 4 * Budget.SECOND;

    /** Plots and counts of lines make a program that takes longer than this too slow to write. */
    private static final double MOST_WORK_TO_WATCH = Budget.SECOND / 2;

    private BalanceReport() {}

    /** A million, or as many as a large scenario can play in a few seconds. */
    public static long usualTrials(Cost cost) {
        return cost.trialsIn(USUAL_WORK, Cost.FEWEST_TRIALS, Effort.DEFAULT_TRIALS);
    }

    public static Result of(Scenario scenario, Effort effort) {
        return of(scenario, Optional.empty(), Audit.inStepWith(effort), Optional.of(effort.depth()), effort);
    }

    /**
     * @param other the scenario to contrast it with
     * @param audit which has its own budget, and is left out if that is nothing
     * @param depth for the scenario itself, if the user has said
     */
    public static Result of(
            Scenario scenario, Optional<Scenario> other, Audit audit, Optional<Effort.Depth> depth, Effort luck) {
        Evidence evidence = audit.evidence(scenario, luck);
        Effort effort = luck.withDepth(depth.orElse(new Effort.Trials(usualTrials(evidence.cost()))));
        boolean watched = evidence.cost().setUp() <= MOST_WORK_TO_WATCH;
        Measurement measurement = watched ? measure(scenario, effort) : Measurement.of(scenario, Play.AS_WRITTEN, effort);
        Outcomes outcomes = new Outcomes(scenario, measurement);
        List<String> lead = new ArrayList<>(List.of(Opening.of(scenario, measurement)));
        Result.Builder result = Results.about(scenario, measurement.basis());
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
                            former.sources().get(0).name(), audit.detect(audit.evidence(former, effort)), found.detections());
                    lead.add(contrast.summary());
                    result.section(contrast.section());
                });
                result.section(new TableSummary(scenario, measurement, AtTheTable.of(evidence)).section());
                findings.underRulings().ifPresent(line -> result.section("Other rulings", Block.paragraph(line)));
            }
            studies = scenario.game().studies(scenario).stream()
                    .flatMap(study -> SideStudy.of(study, effort.watch()).stream())
                    .toList();
        } catch (CancellationException stopped) {
            result.note("Stopped before the report was done, so findings may be missing.");
        }
        if (!watched) {
            result.note("The scenario is too large for distributions, so they are left out.");
        } else if (measurement.compiled().plots().isEmpty() && effort.depth() instanceof Effort.Exact) {
            result.note("There are no exact distributions for this scenario. Leave out --exact to sample them.");
        }
        Plots plots = new Plots(measurement);
        Stream.concat(
                        outcomes.sections().stream(),
                        Stream.of(
                                plots.distributions(),
                                plots.steps(),
                                FiredLines.of(measurement),
                                new Section("What the dice alone do", studies),
                                method(scenario, audit)))
                .forEach(section -> result.section(section.fold()));
        return result.lead(String.join(" ", lead)).leavingOutRulings(idleRulings).build(outcomes.data());
    }

    /** What plots remember, such as the round, can be too much to follow exactly where the outcomes are not. */
    private static Measurement measure(Scenario scenario, Effort effort) {
        try {
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES, Play.Watch.PLOTS), effort);
        } catch (TooManyStates tooLarge) {
            if (!(effort.depth() instanceof Effort.Exact)) {
                throw tooLarge;
            }
            return Measurement.of(scenario, Play.AS_WRITTEN.watching(Play.Watch.LINES), effort);
        }
    }

    private static Section method(Scenario scenario, Audit audit) {
        List<String> sentences = new ArrayList<>(List.of(
                "The audit had a budget of about " + audit.seconds() + " seconds of one core (--budget), and looked for "
                        + Words.joined(audit.detectors().stream().map(Detector::looksFor).toList()) + ".",
                "A finding is made only when its figure is past the line by more than luck explains.",
                "A side's figures are the mean of its members'. A round is one pass of a conflict's main loop."));
        sentences.addAll(Match.notes(scenario));
        if (scenario.hasPerfectPlayers()) {
            sentences.add("In the audit, `optimal` and `strong` play a list of lines that is learned once.");
        }
        return new Section(
                "How the audit works", audit.seconds() == 0 ? List.of() : List.of(Block.paragraph(String.join(" ", sentences))));
    }
}
