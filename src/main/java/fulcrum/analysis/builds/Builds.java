package fulcrum.analysis.builds;

import java.util.ArrayList;
import fulcrum.analysis.variant.Batch;
import java.util.Collections;
import fulcrum.game.Creation;
import fulcrum.analysis.Effort;
import java.util.List;
import java.util.Random;
import fulcrum.engine.sample.Sampler;
import fulcrum.analysis.match.Workload;

/**
 * Builds against the field, within an amount of work.
 *
 * @param legal how many builds the rules allow; the ranking holds fewer only if it was asked to
 * @param sample the bouts on which the stats were weighed
 */
public record Builds(
        int legal, Ranking ranking, List<Finalist> finalists, List<Arena.Bout> sample, List<StatWorth> worths) {
    public static final double USUAL_WORK = 45 * Workload.SECOND;

    private static final long MOST_USUAL_TRIALS = 65_536;
    private static final int FINALISTS = 3;
    private static final int FEWEST_BUILDS = 24;
    private static final int FEWEST_BOUTS = 16;
    private static final int MOST_BOUTS = 700;

    /** How the work is shared. The rest goes on choosing each build's outfit. */
    private static final double RANKING = 0.55;

    private static final double FINAL = 0.15;
    private static final double WEIGHING = 0.15;

    /** Every legal build, whatever that takes; the work limits only how many opponents each meets. */
    public static Builds ofAll(Arena arena, Effort effort) {
        return of(arena, arena.builds(), matches(arena, USUAL_WORK, effort), effort);
    }

    /** As many builds as the work pays for, drawn at random. */
    public static Builds within(double work, Arena arena, Effort effort) {
        List<Build> builds = new ArrayList<>(arena.builds());
        Collections.shuffle(builds, new Random(effort.seed()));
        int matches = matches(arena, work, effort);
        int each = builds.get(0).outfits(arena.creation()).size() + (arena.rival().isEmpty() ? 2 : 8);
        return of(arena, builds.stream().limit(Math.max(FEWEST_BUILDS, matches / each)).toList(), matches, effort);
    }

    /** For each match: more where there are few. */
    public static long usualTrials(Arena arena) {
        long builds = arena.builds().size();
        return Workload.of(arena.scenario())
                .trialsEach(builds * (arena.rival().isEmpty() ? 8 : 8 * builds), USUAL_WORK, MOST_USUAL_TRIALS);
    }

    /** More trials make the job longer, and never the field smaller. */
    private static int matches(Arena arena, double work, Effort effort) {
        return Workload.of(arena.scenario()).matchesIn(work, effort.withDepth(new Effort.Trials(Sampler.BLOCK)));
    }

    private static Builds of(Arena arena, List<Build> builds, int matches, Effort effort) {
        Ranking ranking = Ranking.of(arena, builds, (int) (RANKING * matches), Batch.stream(effort, 0));
        List<Creation.Stat> stats = arena.creation().stats();
        int bouts = Math.max(FEWEST_BOUTS, Math.min(MOST_BOUTS, (int) (WEIGHING * matches) / (stats.size() + 1)));
        List<Arena.Bout> sample = StatWorth.sample(ranking, bouts, effort.seed());
        return new Builds(
                arena.builds().size(),
                ranking,
                Finalist.of(ranking, FINALISTS, (int) (FINAL * matches), Batch.stream(effort, 1)),
                sample,
                StatWorth.of(arena, stats, sample, Batch.stream(effort, 2)));
    }

    public Arena arena() {
        return ranking.arena();
    }
}
