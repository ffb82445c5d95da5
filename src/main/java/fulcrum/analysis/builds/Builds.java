package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import java.util.List;

/**
 * Builds against the field, within an amount of work.
 */
public record Builds(Ranking ranking, List<Finalist> finalists, List<StatWorth> worths) {
    private static final double USUAL_WORK = 20 * Workload.SECOND;

    private static final long MOST_USUAL_TRIALS = 65_536;
    private static final int FINALISTS = 3;
    private static final int FEWEST_BOUTS = 16;
    private static final int MOST_BOUTS = 700;

    // Shares of the matches. The rest go on choosing each build's outfit.
    private static final double TO_RANK = 0.55;
    private static final double TO_FINALS = 0.15;
    private static final double TO_WEIGH = 0.15;

    /** Every legal build, whatever that takes; the work limits only how many opponents each meets. */
    public static Builds ofAll(BuildMatchup matchup, Effort effort) {
        // More trials make the job longer, and never the field smaller.
        Effort briefly = effort.withDepth(new Effort.Trials(Workload.BATCH));
        int matches = new Bouts(matchup).workload(usualMatches(matchup), effort).matchesIn(USUAL_WORK, briefly);
        List<Build> builds = matchup.builds();
        Ranking ranking = Ranking.of(matchup, builds, (int) (TO_RANK * matches), Batch.stream(effort, 0));
        int affordable =
                (int) (TO_WEIGH * matches) / (matchup.creation().stats().size() + 1);
        List<BuildMatchup.Bout> sample =
                StatWorth.sample(ranking, Math.max(FEWEST_BOUTS, Math.min(MOST_BOUTS, affordable)), effort.seed());
        return new Builds(
                ranking,
                Finalist.of(ranking, FINALISTS, (int) (TO_FINALS * matches), Batch.stream(effort, 1)),
                StatWorth.of(matchup, sample, Batch.stream(effort, 2)));
    }

    /** For each match: more where there are few. */
    public static long usualTrials(BuildMatchup matchup) {
        return Math.max(
                Workload.BATCH,
                new Bouts(matchup)
                        .workload(usualMatches(matchup), Effort.of(new Effort.Trials(Workload.BATCH)))
                        .trialsEach(usualMatches(matchup), USUAL_WORK, MOST_USUAL_TRIALS));
    }

    /** About how many it would take for each build to meet each. */
    public static long usualMatches(BuildMatchup matchup) {
        long builds = matchup.builds().size();
        return 8 * builds * (matchup.rival().isEmpty() ? 1 : builds);
    }

    public BuildMatchup matchup() {
        return ranking.matchup();
    }
}
