package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.match.Playbook;
import fulcrum.game.Actor;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the detectors' sentences and charts share. */
final class Phrases {
    /** A score, which is wins and half of the ties. The page says so once. */
    static final String WIN_RATE = "Win rate";

    private Phrases() {}

    static String rate(Estimate share) {
        return Numbers.plain(Math.max(0, share.value()), Unit.RATE, 1);
    }

    /** A gap between two rates: "3.1 wins in 100". */
    static String wins(Estimate gap) {
        return Numbers.plain(100 * Math.max(0, gap.value()), Unit.AMOUNT, 1) + " wins in 100";
    }

    static Estimate over(Estimate figure, double line) {
        return figure.minus(Estimate.exactly(line));
    }

    static Estimate under(Estimate figure, double line) {
        return Estimate.exactly(line).minus(figure);
    }

    /** "when ann meets an exact copy". */
    static String betweenEquals(List<Actor> models) {
        return models.size() == 1
                ? "when " + models.get(0).entry() + " meets an exact copy"
                : "when the average player character meets an exact copy";
    }

    static Chart.Builder bars(String title, String categories, String values) {
        return Chart.of(Chart.Kind.BARS, title).categories(categories).values(values, Unit.RATE);
    }

    /** The same subject for both sides is told once, by the side for which it is best. */
    static List<Diagnosis> mildest(List<Diagnosis> diagnoses) {
        Map<String, Diagnosis> bySubject = new LinkedHashMap<>();
        diagnoses.forEach(diagnosis -> bySubject.merge(
                diagnosis.subject(),
                diagnosis,
                (one, other) -> other.severity().compareTo(one.severity()) > 0 ? other : one));
        return List.copyOf(bySubject.values());
    }

    /** The line that a strategy needs, to take the action whenever it can. */
    static Block exploit(Decision decision, Choices.Always always) {
        return Block.yaml(new Playbook(Map.of(decision, always.playbook().lines(decision)))
                .yaml("always-" + Words.key(always.action().name())));
    }
}
