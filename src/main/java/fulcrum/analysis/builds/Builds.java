package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.dice.Xoshiro;
import fulcrum.game.Creation;
import java.util.List;

/**
 * Builds against the field, within an amount of work.
 *
 * @param legal how many builds the rules allow; the ranking holds fewer only if it was asked to
 * @param sample the bouts on which the stats were weighed
 */
public record Builds(
        int legal, Ranking ranking, List<Finalist> finalists, List<BuildMatchup.Bout> sample, List<StatWorth> worths) {
    public static final double USUAL_WORK = 45 * Workload.SECOND;

    private static final long MOST_USUAL_TRIALS = 65_536;
    private static final int FINALISTS = 3;
    private static final int FEWEST_BUILDS = 24;
    private static final int FEWEST_BOUTS = 16;
    private static final int MOST_BOUTS = 700;

    /** How the matches are shared. The rest go on choosing each build's outfit. */
    private record Shares(double ranking, double finals, double weighing) {}

    private static final Shares TO_RANK = new Shares(0.55, 0.15, 0.15);
    private static final Shares TO_WEIGH = new Shares(0.3, 0.05, 0.5);

    /** Every legal build, whatever that takes; the work limits only how many opponents each meets. */
    public static Builds ofAll(BuildMatchup matchup, Effort effort) {
        return of(matchup, matchup.builds(), matches(matchup, USUAL_WORK, effort), TO_RANK, effort);
    }

    /** As many builds as the work pays for, drawn at random, with more of the work spent on weighing the stats. */
    public static Builds within(double work, BuildMatchup matchup, Effort effort) {
        List<Build> builds = new Xoshiro(effort.seed(), 0).shuffled(matchup.builds());
        int matches = matches(matchup, work, effort);
        int each = builds.get(0).outfits(matchup.creation()).size()
                + (matchup.rival().isEmpty() ? 4 : 16);
        return of(
                matchup,
                builds.stream().limit(Math.max(FEWEST_BUILDS, matches / each)).toList(),
                matches,
                TO_WEIGH,
                effort);
    }

    /** For each match: more where there are few. */
    public static long usualTrials(BuildMatchup matchup) {
        return Math.max(
                Workload.BATCH,
                Workload.of(matchup.scenario()).trialsEach(usualMatches(matchup), USUAL_WORK, MOST_USUAL_TRIALS));
    }

    /** About how many it would take for each build to meet each. */
    public static long usualMatches(BuildMatchup matchup) {
        long builds = matchup.builds().size();
        return 8 * builds * (matchup.rival().isEmpty() ? 1 : builds);
    }

    /** More trials make the job longer, and never the field smaller. */
    private static int matches(BuildMatchup matchup, double work, Effort effort) {
        return Workload.of(matchup.scenario()).matchesIn(work, effort.withDepth(new Effort.Trials(Workload.BATCH)));
    }

    private static Builds of(BuildMatchup matchup, List<Build> builds, int matches, Shares shares, Effort effort) {
        Ranking ranking = Ranking.of(matchup, builds, (int) (shares.ranking() * matches), Batch.stream(effort, 0));
        List<Creation.Stat> stats = matchup.creation().stats();
        int bouts =
                Math.max(FEWEST_BOUTS, Math.min(MOST_BOUTS, (int) (shares.weighing() * matches) / (stats.size() + 1)));
        List<BuildMatchup.Bout> sample = StatWorth.sample(ranking, bouts, effort.seed());
        return new Builds(
                matchup.builds().size(),
                ranking,
                Finalist.of(ranking, FINALISTS, (int) (shares.finals() * matches), Batch.stream(effort, 1)),
                sample,
                StatWorth.of(matchup, sample, Batch.stream(effort, 2)));
    }

    public BuildMatchup matchup() {
        return ranking.matchup();
    }
}
