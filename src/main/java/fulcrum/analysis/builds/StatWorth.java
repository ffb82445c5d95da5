package fulcrum.analysis.builds;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Intervals;
import fulcrum.dice.Xoshiro;
import fulcrum.game.Creation;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one more point in a stat adds to a build's score, on average. The build keeps its other stats and its choices. */
public record StatWorth(Creation.Stat stat, Estimate gain) {
    /** A stat that gives this many times what any other does leaves a player no choice. */
    public static final double GOD = 2;

    /** One that gives this many times is every player's first pick. */
    public static final double FAVOURITE = 1.5;

    /** A stat that gives less than this share of what the best does is not worth its points. */
    public static final double DUMP = 0.2;

    /** Where even the best stat gives less than this, stats decide too little to be compared. */
    public static final double MATTERS = 0.005;

    /** So many builds, each with an opponent, drawn evenly from the ranking. Builds repeat if there are few. */
    public static List<BuildMatchup.Bout> sample(Ranking ranking, int wanted, long seed) {
        List<Optional<Build>> opponents =
                new Xoshiro(seed, 0).shuffled(ranking.matchup().opponents(ranking.builds()));
        int builds = ranking.entries().size();
        int count = (int) Math.min(wanted, (long) builds * opponents.size());
        List<Build> drawn = Ranking.evenly(ranking.builds(), count);
        return IntStream.range(0, count)
                .mapToObj(i -> new BuildMatchup.Bout(
                        drawn.get(i % drawn.size()), opponents.get((i + i / builds) % opponents.size())))
                .toList();
    }

    /** For each stat, over all builds and opponents, of which these are a sample. */
    static List<StatWorth> of(BuildMatchup matchup, List<BuildMatchup.Bout> sample, Effort effort) {
        long builds = matchup.builds().size();
        boolean whole = sample.size() == builds * (matchup.rival().isEmpty() ? 1 : builds);
        List<Creation.Stat> stats = matchup.creation().stats();
        List<List<Estimate>> gains = gains(sample, matchup, stats, effort);
        return IntStream.range(0, stats.size())
                .mapToObj(i -> new StatWorth(
                        stats.get(i), whole ? Estimate.mean(gains.get(i)) : Intervals.meanOfSample(gains.get(i))))
                .toList();
    }

    /** For each of these stats, what one more point adds in each bout. */
    public static List<List<Estimate>> gains(
            List<BuildMatchup.Bout> sample, BuildMatchup matchup, List<Creation.Stat> stats, Effort effort) {
        List<BuildMatchup.Bout> bouts = new ArrayList<>(sample);
        List<Integer> steps = new ArrayList<>();
        for (Creation.Stat stat : stats) {
            int position = matchup.creation().stats().indexOf(stat);
            for (BuildMatchup.Bout bout : sample) {
                int value = bout.build().stats().get(position);
                bouts.add(new BuildMatchup.Bout(bout.build().with(position, stat.beside(value)), bout.opponent()));
                steps.add(stat.beside(value) - value);
            }
        }
        List<Estimate> scores = matchup.play(bouts, effort);
        return Lists.partition(
                IntStream.range(0, steps.size())
                        .mapToObj(i ->
                                perPoint(scores.get(i % sample.size()), scores.get(sample.size() + i), steps.get(i)))
                        .toList(),
                sample.size());
    }

    private static Estimate perPoint(Estimate before, Estimate after, int step) {
        return (step > 0 ? after.minus(before) : before.minus(after)).times(1.0 / Math.abs(step));
    }

    /** Those that share points, that some conflict tests and that play does not raise, the most valuable for each such conflict first. */
    public static List<StatWorth> tested(List<StatWorth> worths) {
        return worths.stream()
                .filter(worth -> worth.stat().tests() > 0
                        && !worth.stat().grows()
                        && worth.stat().shared())
                .sorted(Comparator.comparingDouble(worth -> -worth.perTest().value()))
                .toList();
    }

    /** A scenario may call on one stat more often than on another, which says nothing of the game. */
    public Estimate perTest() {
        return gain.times(1 / stat.tests());
    }

    /** How far this is above so many times the other, both in all and for each test. */
    public Estimate past(double times, StatWorth other) {
        return above(times, other)
                .min(Comparator.comparingDouble(Estimate::low))
                .orElseThrow();
    }

    /** How far this is above what would make it a dump stat beside the other, either in all or for each test. */
    public Estimate clearOfDump(StatWorth other) {
        return above(DUMP, other)
                .max(Comparator.comparingDouble(Estimate::high))
                .orElseThrow();
    }

    public boolean outdoes(double times, List<StatWorth> tested) {
        return tested.size() > 1
                && gain.low() > MATTERS
                && tested.stream()
                        .allMatch(other ->
                                other.equals(this) || past(times, other).low() > 0);
    }

    public boolean isDumpBeside(StatWorth best) {
        return best.gain.low() > MATTERS && clearOfDump(best).high() < 0;
    }

    private Stream<Estimate> above(double times, StatWorth other) {
        return Stream.of(
                gain.minus(other.gain.times(times)),
                perTest().minus(other.perTest().times(times)));
    }
}
