package fulcrum.analysis.balance;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.Audit;
import fulcrum.analysis.audit.Cure;
import fulcrum.analysis.audit.Detection;
import fulcrum.analysis.audit.detectors.Lopsided;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Finding;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Change;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts an audit into the findings of a report: each with its cure, and the command that shows it again. */
record Findings(Scenario scenario, Audit audit, Audit.Report found, long seed) {
    /** More would not fit one page or one screen. */
    private static final int MOST_SHOWN = 4;

    private static final int LONGEST_MEANING = 70;

    /** "The audit finds 1 flaw, and gives 2 warnings." */
    String summary() {
        long flaws = count(Severity.FLAW);
        long warnings = count(Severity.WARNING);
        boolean partial = found.detections().stream().anyMatch(Detection::isSkipped);
        return (partial ? "As far as it got, the audit finds " : "The audit finds ")
                + (flaws == 0 ? "no flaw" : Numbers.count(flaws, "flaw"))
                + (warnings == 0 ? "." : ", and gives " + Numbers.count(warnings, "warning") + ".")
                + (found.detections().stream().anyMatch(one -> one.severity().needsAction())
                        ? " Below, a tie counts as half a win."
                        : "");
    }

    /** Those that need action, worst first; then one for all that is untested, and one for all that is sound. */
    List<Finding> all() {
        List<Finding> findings = new ArrayList<>();
        List<Detection> urgent = found.detections().stream()
                .filter(one -> one.severity().needsAction())
                .toList();
        for (Detection one : urgent) {
            findings.add(told(one, findings.size() >= MOST_SHOWN));
        }
        List<String> skipped = found.detections().stream()
                .filter(Detection::isSkipped)
                .map(one -> one.detector().name())
                .toList();
        List<String> open = sentences(Severity.UNTESTED);
        if (!skipped.isEmpty() || !open.isEmpty()) {
            findings.add(gathered(
                    Severity.UNTESTED,
                    skipped.isEmpty()
                            ? "This scenario leaves " + Numbers.count(open.size(), "question") + " open."
                            : "Too large for the budget (--budget), so not looked for: " + Words.joined(skipped) + ".",
                    open));
        }
        List<String> sound = sentences(Severity.SOUND);
        if (!sound.isEmpty()) {
            findings.add(
                    gathered(Severity.SOUND, Numbers.count(sound.size(), "check") + " found nothing wrong.", sound));
        }
        return findings;
    }

    /** The flaws that only another ruling has, all in one sentence. */
    Optional<String> underRulings() {
        Map<String, List<String>> byFlaw = new LinkedHashMap<>();
        found.underRulings()
                .forEach((ruling, flaws) -> flaws.forEach(
                        flaw -> byFlaw.computeIfAbsent(flaw.detector().looksFor(), unused -> new ArrayList<>())
                                .add(ruling)));
        return Optional.of(byFlaw.entrySet().stream()
                        .map(flaw -> String.join(" or ", flaw.getValue()) + " would bring " + flaw.getKey())
                        .collect(Collectors.joining("; ", "If you read the rules another way: ", ".")))
                .filter(unused -> !byFlaw.isEmpty());
    }

    private Finding told(Detection one, boolean folded) {
        List<Block> evidence = new ArrayList<>(one.diagnosis().evidence());
        Optional<Cure> cure = Optional.ofNullable(found.cures().get(one));
        if (one.diagnosis().figure().isPresent()) {
            Block advice = Block.paragraph(cure.map(change -> cure(one, change))
                    .orElse(
                            one.severity().isFault()
                                    ? "No cure found among the settings tried: it may take a change to a rule."
                                    : "No small change was found that ends this, within the budget (--budget)."));
            evidence.add(folded ? advice.asDetail() : advice);
        }
        List<String> commands = new ArrayList<>(List.of(command(one, List.of())));
        cure.ifPresent(change -> commands.add(command(one, change.assignments())));
        evidence.add(new Block.Listing(Block.Language.SH, commands).asDetail());
        return new Finding(one.severity(), one.diagnosis().sentence(), evidence, folded);
    }

    private String cure(Detection fault, Cure cure) {
        String text = (fault.detector() instanceof Lopsided ? "To even it, set " : "Cure: set ")
                + Words.joined(cure.assignments().stream().map(this::explained).toList())
                + cure.after()
                        .figure()
                        .map(figure -> ", which takes " + figure.name() + " to " + figure.shown())
                        .orElse("")
                + ".";
        if (!cure.caused().isEmpty()) {
            return text + " But it brings or worsens "
                    + Words.joined(cure.caused().stream()
                            .map(caused -> caused.label()
                                    + caused.diagnosis()
                                            .figure()
                                            .map(figure -> ", taking " + figure.name() + " to " + figure.shown())
                                            .orElse(""))
                            .toList())
                    + ".";
        }
        return text
                + (cure.audited()
                        ? " It brings no new flaw."
                        : " It brings no new flaw that the budget let the audit look for.");
    }

    /** For a reader who does not know the setting: "cost.die=2 (Power for one die; now 1)". */
    private String explained(String assignment) {
        Slot slot = scenario.resolve(assignment.substring(0, assignment.lastIndexOf('=')));
        String meaning = slot.field().meaning();
        return assignment + " ("
                + (Words.key(slot.path()).endsWith(Words.key(meaning)) || meaning.length() > LONGEST_MEANING
                        ? ""
                        : meaning + "; ")
                + "now " + slot.shown() + ")";
    }

    /** Whoever asks for a few detectors wants all that they say. */
    private Finding gathered(Severity severity, String heading, List<String> sentences) {
        boolean asked = audit.detectors().size() < Audit.DETECTORS.size();
        return new Finding(
                severity,
                heading,
                sentences.stream()
                        .map(Block::paragraph)
                        .map(block -> asked ? block : block.asDetail())
                        .toList(),
                !asked);
    }

    private List<String> sentences(Severity severity) {
        return found.detections().stream()
                .filter(one -> one.severity() == severity && !one.isSkipped())
                .filter(one -> severity == Severity.SOUND || !(one.detector() instanceof Lopsided))
                .map(one -> one.diagnosis().sentence())
                .distinct()
                .toList();
    }

    private long count(Severity severity) {
        return found.detections().stream()
                .filter(one -> one.severity() == severity)
                .count();
    }

    private String command(Detection one, List<String> assignments) {
        List<String> line =
                new ArrayList<>(List.of("report", scenario.sources().get(0).name()));
        Stream.concat(scenario.changes().stream().map(Change::toString), assignments.stream())
                .forEach(change -> line.addAll(List.of("--set", change)));
        line.addAll(List.of("--only", one.detector().name()));
        if (audit.seconds() != Audit.USUAL_SECONDS
                || scenario.find(Format.TRIALS).isPresent()) {
            line.addAll(List.of("--budget", Integer.toString(audit.seconds())));
        }
        if (seed != Effort.savedSeed(scenario)) {
            line.addAll(List.of("--seed", Long.toString(seed)));
        }
        return ShellLine.of(line);
    }
}
