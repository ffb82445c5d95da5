package fulcrum.analysis.audit;

import fulcrum.result.Block;
import fulcrum.result.Finding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a detector found, before it is followed up.
 *
 * @param command the subcommand that shows it again, then any options
 * @param probe with which it is tried under the other rulings, and cures are sought
 */
public record Diagnosis(
        Finding.Severity severity, String sentence, List<Block> evidence, List<String> command, Optional<Probe> probe) {
    public static Diagnosis of(Finding.Severity severity, String sentence) {
        return new Diagnosis(severity, sentence, List.of(), List.of(), Optional.empty());
    }

    public static Diagnosis sound(String sentence) {
        return of(Finding.Severity.SOUND, sentence);
    }

    /** For a symptom that is not surely present: sound only if it is surely absent. */
    public static Diagnosis clearOf(Symptom symptom, String verdict, String figures) {
        return symptom.absent() ? sound(verdict + ": " + figures) : tooClose(figures);
    }

    public static Diagnosis tooClose(String figures) {
        return untested("Too close to the line to call: " + figures);
    }

    public static Diagnosis untested(String sentence) {
        return of(Finding.Severity.UNTESTED, sentence);
    }

    public Diagnosis adding(String more) {
        return new Diagnosis(severity, sentence + " " + more, evidence, command, probe);
    }

    public Diagnosis showing(Block block) {
        return new Diagnosis(
                severity,
                sentence,
                Stream.concat(evidence.stream(), Stream.of(block)).toList(),
                command,
                probe);
    }

    public Diagnosis shownAgainBy(String... words) {
        return new Diagnosis(severity, sentence, evidence, List.of(words), probe);
    }

    public Diagnosis probedBy(Probe other) {
        return new Diagnosis(severity, sentence, evidence, command, Optional.of(other));
    }

    public boolean isFault() {
        return severity == Finding.Severity.FLAW || severity == Finding.Severity.WARNING;
    }
}
