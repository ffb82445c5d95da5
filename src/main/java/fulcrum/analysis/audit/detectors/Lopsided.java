package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.saved.Saved;
import fulcrum.game.Gauge;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import java.util.List;

/** A scenario that one of its two sides wins three times in four. That may be meant, so it is only advice. */
public final class Lopsided implements Detector {
    public static final double EVEN = 0.05;
    public static final double LOPSIDED = 0.25;

    @Override
    public String name() {
        return "lopsided";
    }

    @Override
    public String looksFor() {
        return "a lopsided scenario";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Scenario scenario = evidence.unchanged();
        Side side = Side.first(scenario);
        if (side.opponent().isEmpty() || !Saved.targets(scenario).isEmpty()) {
            return List.of();
        }
        Play scores = Play.AS_WRITTEN.measuringOnly(Side.metrics(scenario.cast(), Gauge.SCORE));
        Estimate score =
                side.share(scenario, evidence.matches(Evidence.Part.TARGETS).measure(scenario, scores)::find);
        double gap = Math.abs(score.value() - 0.5);
        Side favoured = score.value() > 0.5 ? side : side.opponent().orElseThrow();
        Severity severity = gap > LOPSIDED ? Severity.ADVICE : gap > EVEN ? Severity.UNTESTED : Severity.SOUND;
        String sentence = severity == Severity.SOUND
                ? "The sides are evenly matched."
                : "The scenario favours " + favoured.name() + ", which matters only if it is meant to be even.";
        return List.of(Diagnosis.of(severity, sentence)
                .reading("the win rate of " + side.name(), score, Unit.RATE, Estimate.exactly(gap - EVEN)));
    }
}
