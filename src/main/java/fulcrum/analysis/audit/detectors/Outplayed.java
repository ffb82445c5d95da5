package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.scenario.Words;
import java.util.List;

/** A result that comes from how a side plays, and not from its characters or the rules. */
public final class Outplayed implements Detector {
    private static final double LARGE_GAIN = 0.1;

    @Override
    public String name() {
        return "outplayed";
    }

    @Override
    public String looksFor() {
        return "a side that plays badly";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        return evidence.choices().stream()
                .filter(side -> !side.decisions().isEmpty())
                .flatMap(side -> side.bestNamed().map(best -> diagnose(side, best)).stream())
                .toList();
    }

    private static Diagnosis diagnose(Choices side, String best) {
        Estimate written = side.written().score();
        Estimate better = side.named().getOrDefault(best, written);
        Estimate excess = Phrases.over(better.minus(written), LARGE_GAIN);
        String facts = "the strategy " + best + " takes " + side.side().name() + " from " + Phrases.rate(written)
                + " to " + Phrases.rate(better);
        if (excess.high() <= 0) {
            return Diagnosis.sound("No named strategy does far better for "
                            + side.side().name() + ".")
                    .about(side.side().name());
        }
        return Diagnosis.judged(
                        excess,
                        Severity.ADVICE,
                        "Look at the play before you change a character",
                        "The play is good enough",
                        facts)
                .about(side.side().name())
                .showing(Phrases.bars("How " + side.side().name() + " could play", "Strategy", Phrases.WIN_RATE)
                        .add("as written", written)
                        .add(best, better)
                        .build(Words.capitalised(facts) + "."));
    }
}
