package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Mirrors;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import java.util.List;

/** An edge that comes only from the order in which the sides are listed. */
public final class FirstPlayerEdge implements Detector {
    private static final double AN_EDGE = 0.55;
    private static final double UNFAIR = 0.6;

    @Override
    public String name() {
        return "first-player-edge";
    }

    @Override
    public String looksFor() {
        return "an edge for going first or second";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Mirrors mirrors = evidence.mirrors();
        if (mirrors.all().isEmpty()) {
            return List.of(Diagnosis.untested(
                    "No conflict here is between two sides, so turn order, ties and leads were not tested."));
        }
        Mirrors.Places places = mirrors.asWritten();
        Estimate first = places.first().shareAgainst(places.second());
        String favoured = first.value() > 0.5 ? "first" : "second";
        Estimate best = better(first);
        Estimate excess = Phrases.over(best, AN_EDGE);
        Diagnosis diagnosis = Diagnosis.judged(
                        excess,
                        best.low() > UNFAIR ? Severity.FLAW : Severity.WARNING,
                        "The " + favoured + " side has an edge",
                        "Turn order matters little",
                        Phrases.betweenEquals(mirrors.models()) + ", the side listed " + favoured + " wins "
                                + Phrases.rate(best)
                                + (places.areZeroSum() ? "" : ", if a win or a loss that both share counts as a tie"))
                .reading("the first side's win rate", first, Unit.RATE, excess)
                .showing(Phrases.bars("Equal sides, by their order", "Listed", Phrases.WIN_RATE)
                        .reference(0.5)
                        .add("first", first)
                        .add("second", first.complement())
                        .build("Between equals, the first side wins " + Phrases.rate(first) + "."));
        if (diagnosis.severity().isFault() && mirrors.haveRoles()) {
            return List.of(
                    diagnosis.but(Severity.UNTESTED, "The two sides have different roles, so that may be meant."));
        }
        return List.of(
                diagnosis.severity().isFault() && places.areZeroSum()
                        ? mirrors.withPerfectPlay()
                                .map(perfect -> diagnosis.but(
                                        better(perfect.score()).value() > AN_EDGE
                                                ? diagnosis.severity()
                                                : Severity.ADVICE,
                                        "With perfect play it wins "
                                                + Phrases.rate(
                                                        first.value() > 0.5
                                                                ? perfect.score()
                                                                : perfect.score()
                                                                        .complement())
                                                + (better(perfect.score()).value() > AN_EDGE
                                                        ? "."
                                                        : ", so look at the strategy.")))
                                .orElse(diagnosis)
                        : diagnosis);
    }

    private static Estimate better(Estimate score) {
        return score.value() < 0.5 ? score.complement() : score;
    }
}
