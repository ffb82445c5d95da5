package fulcrum.analysis.builds;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Batch;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Builds in order, the best first. Where there are too many for each to meet each, all meet the same panel, which is
 * drawn evenly from the strongest to the weakest.
 *
 * @param panel what each build met
 */
public record Ranking(BuildMatchup matchup, List<Entry> entries, List<Optional<Build>> panel) {
    public record Entry(Build build, Estimate score) {}

    private static final int SMALLEST_PANEL = 4;

    /** An outfit that scouts this near the best one, as a share of the room around its score, meets the panel too. */
    private static final double CLOSE = 0.3;

    /** @param matches about how many matches may be played against the panel */
    public static Ranking of(BuildMatchup matchup, List<Build> builds, int matches, Effort effort) {
        Build even = Collections.min(builds, Comparator.comparingInt(Build::unevenness));
        List<List<Build>> outfits =
                builds.stream().map(build -> build.outfits(matchup.creation())).toList();
        List<List<Entry>> scouted = meet(matchup, outfits, matchup.opponents(List.of(even)), Batch.stream(effort, 0));
        List<List<Build>> hopefuls = scouted.stream().map(Ranking::hopefuls).toList();
        int size = Math.max(
                SMALLEST_PANEL, matches / hopefuls.stream().mapToInt(List::size).sum());
        List<Optional<Build>> panel = matchup.opponents(
                evenly(bestFirst(scouted).stream().map(Entry::build).toList(), size));
        return new Ranking(matchup, bestFirst(meet(matchup, hopefuls, panel, Batch.stream(effort, 1))), panel);
    }

    /** So many of the items, or all, at even steps through the list. */
    public static <T> List<T> evenly(List<T> items, int wanted) {
        int count = Math.min(wanted, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((2L * i + 1) * items.size() / (2L * count))))
                .toList();
    }

    public List<Build> builds() {
        return entries.stream().map(Entry::build).toList();
    }

    /** The mean score of the builds that have this much of a stat, if any has. */
    Optional<Estimate> withStat(int stat, int value) {
        List<Estimate> scores = entries.stream()
                .filter(entry -> entry.build().stats().get(stat) == value)
                .map(Entry::score)
                .toList();
        return scores.isEmpty() ? Optional.empty() : Optional.of(Estimate.mean(scores));
    }

    private static List<List<Entry>> meet(
            BuildMatchup matchup, List<List<Build>> outfits, List<Optional<Build>> opponents, Effort effort) {
        List<BuildMatchup.Bout> bouts = outfits.stream()
                .flatMap(List::stream)
                .flatMap(build -> opponents.stream().map(opponent -> new BuildMatchup.Bout(build, opponent)))
                .toList();
        Iterator<List<Estimate>> scores =
                Lists.partition(matchup.play(bouts, effort), opponents.size()).iterator();
        List<List<Entry>> entries = new ArrayList<>();
        for (List<Build> alike : outfits) {
            entries.add(new ArrayList<>());
            alike.forEach(build -> entries.get(entries.size() - 1).add(new Entry(build, Estimate.mean(scores.next()))));
        }
        return entries;
    }

    private static List<Build> hopefuls(List<Entry> outfits) {
        Estimate best = best(outfits).score();
        double bar = best.low() - CLOSE * best.value() * (1 - best.value());
        return outfits.stream()
                .filter(entry -> entry.score().high() >= bar)
                .map(Entry::build)
                .toList();
    }

    private static List<Entry> bestFirst(List<List<Entry>> outfits) {
        return outfits.stream()
                .map(Ranking::best)
                .sorted(Comparator.comparingDouble(entry -> -entry.score().value()))
                .toList();
    }

    private static Entry best(List<Entry> outfits) {
        return Collections.max(
                outfits, Comparator.comparingDouble(entry -> entry.score().value()));
    }
}
