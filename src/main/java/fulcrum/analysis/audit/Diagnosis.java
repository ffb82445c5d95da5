package fulcrum.analysis.audit;

import fulcrum.result.Block;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.strategy.Decision;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a detector found, before it is followed up.
 *
 * @param subject which stat, option or side it is about, if a detector can find several
 * @param figure by which a change is seen to help or to harm
 * @param decision the only one that needs playing to look again
 */
public record Diagnosis(
        Severity severity,
        String sentence,
        String subject,
        Optional<Figure> figure,
        List<Block> evidence,
        Optional<String> decision) {
    /**
     * @param name as a sentence names it: "the share of ties"
     * @param excess how far it is past the line, in shares of the score; below 0 if it is sound
     */
    public record Figure(String name, Estimate estimate, Unit unit, double excess) {
        public String shown() {
            return Numbers.plain(estimate.value(), unit, 1);
        }
    }

    public static Diagnosis of(Severity severity, String sentence) {
        return new Diagnosis(severity, sentence, "", Optional.empty(), List.of(), Optional.empty());
    }

    public static Diagnosis sound(String sentence) {
        return of(Severity.SOUND, sentence);
    }

    public static Diagnosis untested(String sentence) {
        return of(Severity.UNTESTED, sentence);
    }

    /**
     * A fault only if the excess is surely above 0, and sound only if it is surely below.
     *
     * @param facts follow either verdict, as the rest of the sentence
     */
    public static Diagnosis judged(Estimate excess, Severity severity, String fault, String sound, String facts) {
        if (excess.low() > 0) {
            return of(severity, fault + ": " + facts + ".");
        }
        return excess.high() <= 0
                ? sound(sound + ": " + facts + ".")
                : untested("Too close to the line to call: " + facts + ".");
    }

    public Diagnosis about(String other) {
        return new Diagnosis(severity, sentence, other, figure, evidence, decision);
    }

    public Diagnosis at(Decision other) {
        return new Diagnosis(severity, sentence, subject, figure, evidence, Optional.of(other.name()));
    }

    public Diagnosis reading(String name, Estimate estimate, Unit unit, Estimate excess) {
        Figure read = new Figure(name, estimate, unit, excess.value());
        return new Diagnosis(severity, sentence, subject, Optional.of(read), evidence, decision);
    }

    /** With this severity instead, for this reason. */
    public Diagnosis but(Severity other, String reason) {
        return new Diagnosis(other, sentence + " " + reason, subject, figure, evidence, decision);
    }

    /** Charts and exploits are for the page. */
    public Diagnosis showing(Block block) {
        List<Block> more =
                Stream.concat(evidence.stream(), Stream.of(block.asDetail())).toList();
        return new Diagnosis(severity, sentence, subject, figure, more, decision);
    }

    public double excess() {
        return figure.map(Figure::excess).orElse(0.0);
    }
}
