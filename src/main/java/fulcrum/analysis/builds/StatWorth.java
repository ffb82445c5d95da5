package fulcrum.analysis.builds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import fulcrum.game.Creation;
import fulcrum.analysis.Effort;
import fulcrum.result.Estimate;
import fulcrum.analysis.match.Estimates;
import java.util.stream.IntStream;
import java.util.List;
import fulcrum.analysis.variant.Noise;
import java.util.Optional;
import java.util.Random;

import com.google.common.collect.Lists;

/** What one more point in a stat adds to a build's score, on average. The build keeps its other stats and its choices. */
public record StatWorth(Creation.Stat stat, Estimate gain) {
    /** A stat that gives this many times what any other does leaves a player no choice. */
    public static final double GOD = 2;

    /** A stat that gives less than this share of what the best does is not worth its points. */
    public static final double DUMP = 0.2;

    /** Where even the best stat gives less than this, stats decide too little to be compared. */
    public static final double MATTERS = 0.005;

    /** So many builds, each with an opponent, drawn evenly from the ranking. Builds repeat if there are few. */
    public static List<Arena.Bout> sample(Ranking ranking, int wanted, long seed) {
        List<Optional<Build>> opponents = new ArrayList<>(ranking.arena().opponents(ranking.builds()));
        Collections.shuffle(opponents, new Random(seed));
        int builds = ranking.entries().size();
        int count = (int) Math.min(wanted, (long) builds * opponents.size());
        List<Build> drawn = Ranking.evenly(ranking.builds(), count);
        return IntStream.range(0, count)
                .mapToObj(i -> new Arena.Bout(drawn.get(i % drawn.size()), opponents.get((i + i / builds) % opponents.size())))
                .toList();
    }

    /** For each of these stats, in their order. */
    public static List<StatWorth> of(Arena arena, List<Creation.Stat> stats, List<Arena.Bout> sample, Effort effort) {
        List<Arena.Bout> bouts = new ArrayList<>(sample);
        for (Creation.Stat stat : stats) {
            int position = arena.creation().stats().indexOf(stat);
            sample.forEach(bout -> bouts.add(new Arena.Bout(bout.build().raising(position), bout.opponent())));
        }
        List<List<Estimate>> scores = Lists.partition(arena.play(bouts, effort), sample.size());
        long population = (long) arena.builds().size() * (arena.rival().isEmpty() ? 1 : arena.builds().size());
        List<StatWorth> worths = new ArrayList<>();
        for (Creation.Stat stat : stats) {
            List<Estimate> raised = scores.get(worths.size() + 1);
            List<Estimate> gains = IntStream.range(0, sample.size())
                    .mapToObj(i -> Noise.difference(scores.get(0).get(i), raised.get(i)))
                    .toList();
            worths.add(new StatWorth(
                    stat, sample.size() < population ? Estimates.meanOfSample(gains) : Estimates.mean(gains)));
        }
        return worths;
    }

    /** Those that some conflict tests, the most valuable for each such conflict first. */
    public static List<StatWorth> tested(List<StatWorth> worths) {
        return worths.stream()
                .filter(worth -> worth.stat().tests() > 0)
                .sorted(Comparator.comparingDouble(worth -> -worth.perTest().value()))
                .toList();
    }

    /** A scenario may call on one stat more often than on another, which says nothing of the game. */
    public Estimate perTest() {
        return Estimates.times(gain, 1 / stat.tests());
    }

    /** How far, for each conflict that tests them, this is above so many times the other. */
    public Estimate above(double times, StatWorth other) {
        return Noise.difference(Estimates.times(other.perTest(), times), perTest());
    }

    public boolean isGodBeside(StatWorth nextBest) {
        return gain.low() > MATTERS && above(GOD, nextBest).low() > 0;
    }

    public boolean isDumpBeside(StatWorth best) {
        return best.gain.low() > MATTERS && above(DUMP, best).high() < 0;
    }
}
