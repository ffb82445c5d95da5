package fulcrum.analysis.balance;

import fulcrum.analysis.audit.detectors.Lopsided;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.List;
import java.util.stream.Stream;

/** The sentence that a report opens with: who is favoured, and by how much. */
final class OpeningSentence {
    private static final double NOTICEABLE = 0.005;

    private OpeningSentence() {}

    static String of(Scenario scenario, MainFigures main) {
        Side side = Side.first(scenario);
        List<Estimate> results = Stream.of(Gauge.WIN, Gauge.TIE, Gauge.LOSS)
                .map(gauge -> main.mean(side.members(), gauge))
                .toList();
        if (results.stream().allMatch(share -> share.value() == 0)) {
            return "Every trial stops before any conflict of " + side.name() + ".";
        }
        List<String> shares =
                Numbers.shares(results.stream().map(Estimate::value).toList(), 1);
        boolean ties = results.get(1).value() > 0;
        String figures = shares.get(0) + (scenario.conflictsPlanned() > 1 ? " of their conflicts" : "") + " won"
                + (ties ? ", " + shares.get(1) + " tied" : "") + " and " + shares.get(2) + " lost.";
        Estimate share = side.share(scenario, main.estimates());
        String verdict = side.alliances().opposed() ? verdict(share, side.name()) : "For " + side.name();
        boolean shared =
                Math.abs(share.value() - main.mean(side.members(), Gauge.SCORE).value()) > NOTICEABLE;
        return verdict + ": " + figures
                + (shared
                        ? " The other side wins "
                                + Numbers.plain(
                                        main.mean(side.alliances().theirs(), Gauge.WIN)
                                                .value(),
                                        Unit.RATE,
                                        1) + ", since the two can share a result."
                        : "")
                + main.estimates()
                        .apply(Walkovers.SHARE)
                        .flatMap(Walkovers::in)
                        .map(caution -> " " + caution)
                        .orElse("");
    }

    static String verdict(Estimate score, String who) {
        if (score.low() >= 0.5 - Lopsided.EVEN && score.high() <= 0.5 + Lopsided.EVEN) {
            return "An even match for " + who;
        }
        if (score.low() <= 0.5 + Lopsided.EVEN && score.high() >= 0.5 - Lopsided.EVEN) {
            return (score.margin() > Lopsided.EVEN / 5 ? "Too few trials to call for " : "On the edge of even for ")
                    + who;
        }
        return (Math.abs(score.value() - 0.5) > Lopsided.LOPSIDED ? "Lopsided" : "Tilted")
                + (score.value() > 0.5 ? " in favour of " : " against ")
                + who;
    }
}
