package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.audit.measure.StatWorths;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.List;

/** Dice so wide that the best character hardly does better than the worst. */
public final class LuckSwampsStats implements Detector {
    private static final double LEAST_SWING = 0.2;

    @Override
    public String name() {
        return "luck-swamps-stats";
    }

    @Override
    public String looksFor() {
        return "luck that swamps the stats";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        StatWorths stats = evidence.stats();
        List<String> names = stats.worths().stream()
                .filter(worth -> worth.stat().tests() > 0)
                .map(worth -> worth.stat().name())
                .toList();
        if (names.isEmpty()) {
            return List.of();
        }
        if (stats.settled()) {
            return List.of(Diagnosis.untested(
                    "The result is all but settled, so the stats could not be weighed against luck."));
        }
        if (stats.swing().isEmpty()) {
            return List.of(Diagnosis.sound("Luck does not swamp the stats."));
        }
        Estimate worst = stats.swing().get(0);
        Estimate best = stats.swing().get(1);
        Estimate excess = Phrases.under(best.minus(worst), LEAST_SWING);
        double least = stats.worths().stream()
                .mapToDouble(worth -> Math.max(0, worth.gain().low())
                        * (worth.stat().range().max() - worth.stat().range().min()))
                .sum();
        // Dice that are too wide make every step worth the same little. A stat that helps and then hurts is another
        // matter.
        if (excess.value() > 0 && best.minus(worst).high() < least / 2) {
            return List.of(Diagnosis.untested(
                    "More of " + Words.joined(names) + " is not steadily better, so luck was not weighed."));
        }
        return List.of(Diagnosis.judged(
                        excess,
                        stats.priced() || names.size() > 1 ? Severity.FLAW : Severity.WARNING,
                        "Luck swamps the stats",
                        "Luck does not swamp the stats",
                        "going from the worst " + Words.joined(names) + " to the best takes the win rate of "
                                + Side.names(stats.players()) + " from " + Phrases.rate(worst) + " to "
                                + Phrases.rate(best))
                .reading("the win rate with the best stats", best, Unit.RATE, excess)
                .showing(Phrases.bars("The worst stats against the best", "Stats", Phrases.WIN_RATE)
                        .add("all at their worst", worst)
                        .add("all at their best", best)
                        .build("The best stats win " + Phrases.rate(best) + ", and the worst " + Phrases.rate(worst)
                                + ".")));
    }
}
