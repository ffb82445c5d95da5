package fulcrum.analysis.audit;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Noise;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding;
import fulcrum.result.Numbers;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a diagnosis and its follow-up into words. */
final class Findings {
    private static final int RULINGS_NAMED = 3;

    /** A ruling that moves a figure by less than this is not worth a bar of its own. */
    private static final double MOVES = 0.01;

    private final Scenario scenario;
    private final long seed;

    Findings(Scenario scenario, long seed) {
        this.scenario = scenario;
        this.seed = seed;
    }

    /** @param retests as it stands, then under the other rulings; empty if it has no probe */
    Finding of(Diagnosis diagnosis, List<FollowUp.Retest> retests, List<FollowUp.Retest> cures) {
        Finding.Severity severity = diagnosis.severity();
        String sentence = diagnosis.sentence();
        List<Block> evidence = new ArrayList<>(diagnosis.evidence());
        if (!retests.isEmpty()) {
            Probe probe = diagnosis.probe().orElseThrow();
            List<FollowUp.Retest> others = retests.subList(1, retests.size());
            List<FollowUp.Retest> contrary = others.stream()
                    .filter(retest -> diagnosis.isFault()
                            ? retest.symptom().absent()
                            : retest.symptom().present())
                    .toList();
            if (diagnosis.isFault()) {
                if (!cures.isEmpty()) {
                    evidence.add(
                            0,
                            Block.paragraph("One small change to the written rules cures it, taking " + probe.figure()
                                    + " to " + figures(probe, cures, " with ", ", or ") + "."));
                }
                evidence.add(
                        0,
                        Block.paragraph(survival(probe, others, contrary) + atEvenChances(probe, retests, contrary)));
            } else if (contrary.isEmpty()) {
                sentence += atEvenChances(probe, retests, contrary);
            } else {
                severity = Finding.Severity.WARNING;
                sentence = "Another ruling would bring a flaw: " + probe.figure() + " would be "
                        + figures(probe, contrary) + ". Under the rulings in force there is none. " + sentence;
            }
            if (evidence.stream().noneMatch(block -> block.shown() instanceof Chart)) {
                evidence.add(chart(probe, retests).asDetail());
            }
        }
        if (!diagnosis.command().isEmpty()) {
            evidence.add(Block.command(command(diagnosis.command())));
        }
        return new Finding(severity, sentence, evidence);
    }

    /** What is sound needs no evidence, and is told as one finding; so is what is untested. */
    static List<Finding> gathered(List<Finding> findings) {
        List<Finding> gathered = new ArrayList<>();
        for (Finding.Severity severity : Finding.Severity.values()) {
            List<Finding> alike = findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .toList();
            if (severity == Finding.Severity.FLAW || severity == Finding.Severity.WARNING) {
                gathered.addAll(alike);
            } else if (!alike.isEmpty()) {
                gathered.add(together(
                        severity,
                        alike.stream().map(Finding::sentence).distinct().toList()));
            }
        }
        return gathered;
    }

    private static Finding together(Finding.Severity severity, List<String> sentences) {
        if (sentences.size() == 1) {
            return new Finding(severity, sentences.get(0), List.of());
        }
        return new Finding(
                severity,
                severity == Finding.Severity.SOUND
                        ? "These checks found nothing wrong."
                        : "This scenario leaves these open.",
                sentences.stream().map(Block::paragraph).toList());
    }

    private static String survival(Probe probe, List<FollowUp.Retest> others, List<FollowUp.Retest> gone) {
        long present =
                others.stream().filter(retest -> retest.symptom().present()).count();
        long unclear = others.size() - present - gone.size();
        if (present == others.size()) {
            return others.isEmpty()
                    ? "No ruling bears on it."
                    : "It holds under all " + Numbers.count(present, "other ruling") + ".";
        }
        return "It holds under " + present + " of " + Numbers.count(others.size(), "other ruling")
                + (unclear > 0 ? ", and " + unclear + (unclear == 1 ? " is" : " are") + " too close to call." : ".")
                + (gone.isEmpty()
                        ? ""
                        : " Under the rest it disappears: " + probe.figure() + " is " + figures(probe, gone) + ".");
    }

    /** How often something applies is for each table to decide, so its effect is always told. */
    private static String atEvenChances(Probe probe, List<FollowUp.Retest> retests, List<FollowUp.Retest> told) {
        List<FollowUp.Retest> chances = movers(retests).stream()
                .filter(retest ->
                        !told.contains(retest) && retest.variant().label().endsWith("=" + FollowUp.EVEN_CHANCE))
                .toList();
        return chances.isEmpty()
                ? ""
                : " Where only half of what could apply does, " + probe.figure() + " is " + figures(probe, chances)
                        + ".";
    }

    private static String figures(Probe probe, List<FollowUp.Retest> retests) {
        return figures(probe, retests, " under ", ", ");
    }

    private static String figures(Probe probe, List<FollowUp.Retest> retests, String with, String between) {
        int more = retests.size() - RULINGS_NAMED;
        return retests.stream()
                .limit(RULINGS_NAMED)
                .map(retest -> probe.told(retest.symptom().figure())
                        + with
                        + retest.variant().label())
                .collect(Collectors.joining(between, "", more > 0 ? ", and likewise under " + more + " more" : ""));
    }

    private static List<FollowUp.Retest> movers(List<FollowUp.Retest> retests) {
        Noise noise = Noise.among(retests.size());
        return retests.stream()
                .filter(retest -> {
                    Estimate moved = retest.symptom()
                            .figure()
                            .minus(retests.get(0).symptom().figure());
                    return noise.sign(moved) != 0 && Math.abs(moved.value()) > MOVES;
                })
                .toList();
    }

    private static Chart chart(Probe probe, List<FollowUp.Retest> retests) {
        String title = Words.capitalised(probe.figure());
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, title + ", by ruling")
                .categories("Ruling")
                .values(title, probe.unit());
        Stream.concat(Stream.of(retests.get(0)), movers(retests).stream())
                .forEach(retest ->
                        chart.add(retest.variant().label(), retest.symptom().figure()));
        return chart.build(title + " as the rules stand, and under each other ruling that moves it.");
    }

    private String command(List<String> words) {
        List<String> line = new ArrayList<>(List.of(words.get(0), scenario.file()));
        scenario.changes().forEach(change -> line.addAll(List.of("--set", change.toString())));
        line.addAll(words.subList(1, words.size()));
        if (seed != Effort.savedSeed(scenario)) {
            line.addAll(List.of("--seed", Long.toString(seed)));
        }
        return ShellLine.of(line);
    }
}
