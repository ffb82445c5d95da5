package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One of the best builds, measured again on fresh trials and against more of the field.
 *
 * @param met how many opponents it met
 * @param counters the builds against which it does clearly worse than against its own copy, the worst first
 */
public record Finalist(Build build, Estimate score, int met, List<Ranking.Entry> counters) {
    /** A build that wins by less than this is an equal. */
    private static final double CLEAR = 0.01;

    /** The best first. */
    static List<Finalist> of(Ranking ranking, int count, int matches, Effort effort) {
        List<Build> best = ranking.builds().stream().limit(count).toList();
        List<Build> field =
                Ranking.evenly(ranking.builds(), Math.max(ranking.panel().size(), matches / best.size()));
        return IntStream.range(0, best.size())
                .mapToObj(place -> of(ranking.matchup(), best.get(place), field, Batch.stream(effort, place)))
                .sorted(Comparator.comparingDouble(finalist -> -finalist.score().value()))
                .toList();
    }

    private static Finalist of(BuildMatchup matchup, Build build, List<Build> field, Effort effort) {
        List<Optional<Build>> opponents = matchup.opponents(field);
        Estimate mirror = matchup.play(
                        List.of(new BuildMatchup.Bout(
                                build, matchup.opponents(List.of(build)).get(0))),
                        Batch.stream(Workload.scaled(effort, 16), 0))
                .get(0);
        if (matchup.rival().isEmpty()) {
            return new Finalist(build, mirror, 1, List.of());
        }
        List<Estimate> scores = matchup.play(
                opponents.stream()
                        .map(opponent -> new BuildMatchup.Bout(build, opponent))
                        .toList(),
                Batch.stream(effort, 1));
        Noise noise = Noise.among(field.size());
        List<Ranking.Entry> counters = IntStream.range(0, field.size())
                .filter(i -> noise.widen(mirror.minus(scores.get(i))).low() > CLEAR)
                .mapToObj(i -> new Ranking.Entry(field.get(i), scores.get(i)))
                .sorted(Comparator.comparingDouble(entry -> entry.score().value()))
                .toList();
        return new Finalist(build, Estimate.mean(scores), field.size(), counters);
    }
}
