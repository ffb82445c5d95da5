package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Probe;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.builds.Arena;
import fulcrum.analysis.builds.Builds;
import fulcrum.analysis.builds.Ranking;
import fulcrum.analysis.builds.StatWorth;
import fulcrum.game.Creation;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.scenario.Change;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What the detectors of god stats and dump stats share: one stat held against another. */
final class Stats {
    private static final int BOUTS = 24;

    private Stats() {}

    static String compared(StatWorth one, StatWorth other) {
        Function<StatWorth, String> worth = stat -> Numbers.points(stat.perTest());
        boolean once = one.stat().tests() == 1 && other.stat().tests() == 1;
        return "one more point of " + one.stat().name() + " adds " + worth.apply(one) + " to the score"
                + (once ? "" : " for each conflict that tests it") + ", against " + worth.apply(other) + " for "
                + other.stat().name();
    }

    /**
     * A few bouts are too few to weigh a stat, but enough to see how a change of rules moves its worth. So that change
     * is added to the worth that was measured in full.
     */
    static Probe probe(
            Examination examination,
            Builds builds,
            StatWorth one,
            StatWorth other,
            BiFunction<StatWorth, StatWorth, Symptom> test) {
        List<Arena.Bout> few = Ranking.evenly(builds.sample(), BOUTS);
        List<Creation.Stat> stats = List.of(one.stat(), other.stat());
        int matches = 3 * few.size();
        List<List<Estimate>> before = StatWorth.gains(
                few,
                builds.arena(),
                stats,
                examination.effort(Examination.Luck.RULINGS, examination.workload(), matches, 0.02));
        int known = examination.scenario().changes().size();
        return new Probe(
                "a point of " + one.stat().name(),
                Probe.Reads.POINTS,
                matches,
                examination.workload(),
                (variant, effort) -> {
                    List<Change> changes =
                            variant.changes().subList(known, variant.changes().size());
                    List<List<Estimate>> after =
                            StatWorth.gains(few, builds.arena().with(staged -> staged.with(changes)), stats, effort);
                    StatWorth moved = one.moved(before.get(0), after.get(0));
                    return test.apply(moved, other.moved(before.get(1), after.get(1)))
                            .shownBy(moved.perTest());
                });
    }
}
