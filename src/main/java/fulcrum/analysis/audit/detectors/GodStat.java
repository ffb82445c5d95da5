package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.StatWorths;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A stat that is worth so much more than the rest that every sensible character is the same. */
public final class GodStat implements Detector {
    private static final double FAVOURITE = 1.5;
    private static final double GOD = 2;

    @Override
    public String name() {
        return "god-stat";
    }

    @Override
    public String looksFor() {
        return "a god stat";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        StatWorths stats = evidence.stats();
        return Stats.comparable(stats).stream()
                .map(group -> diagnose(stats, group))
                .toList();
    }

    private static Diagnosis diagnose(StatWorths stats, List<StatWorths.Worth> group) {
        StatWorths.Worth best = group.get(0);
        String names = Words.joined(
                group.stream().map(worth -> worth.stat().name()).sorted().toList());
        if (best.gain().low() < Stats.MATTERS) {
            return Diagnosis.untested("One step in " + names + " changes too little here to compare them.")
                    .about(names);
        }
        Function<Double, StatWorths.Worth> rival = times -> Collections.min(
                group.subList(1, group.size()),
                Comparator.comparingDouble(
                        other -> Stats.ahead(best, times, other).value()));
        StatWorths.Worth next = rival.apply(FAVOURITE);
        if (group.size() == 2 && next.gain().value() < Stats.NOTHING) {
            return Diagnosis.untested("Of " + names + ", only one does anything.")
                    .about(names);
        }
        // Where the game does not say that the stats cost the same, only a wide gap is worth a warning.
        Estimate excess = Stats.ahead(best, stats.priced() ? FAVOURITE : GOD, next);
        boolean god = Stats.ahead(best, GOD, rival.apply(GOD)).low() > 0;
        return Diagnosis.judged(
                        excess,
                        god && stats.priced() ? Severity.FLAW : Severity.WARNING,
                        "The stat " + best.stat().name()
                                + (god ? " is a god stat" : " is worth far more than any other"),
                        "No stat is far ahead of the rest",
                        Stats.compared(stats, best, next))
                .about(names)
                .reading(
                        "the best stat's worth, as a multiple of the next",
                        best.gain()
                                .times(1 / Math.max(Stats.NOTHING, next.gain().value())),
                        Unit.AMOUNT,
                        excess)
                .showing(Stats.chart(group));
    }
}
