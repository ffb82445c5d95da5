package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.SharedProgram;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Axis;
import fulcrum.game.Creation;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import fulcrum.scenario.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays bouts between builds: with one program for all where they can share it, and with one each otherwise. */
final class Bouts {
    private final BuildMatchup matchup;
    private final Scenario scenario;

    Bouts(BuildMatchup matchup) {
        this.matchup = matchup;
        scenario = matchup.metric().gauge().equals(Gauge.SCORE)
                ? ScenarioEdits.playedOut(matchup.scenario())
                : matchup.scenario();
    }

    /** What one of so many bouts costs. */
    Workload workload(long count, Effort effort) {
        Workload alone = Workload.of(scenario);
        return canShare(count, matchup.builds().subList(0, 1), effort) ? alone.shared() : alone;
    }

    List<Estimate> play(List<BuildMatchup.Bout> bouts, Effort effort) {
        List<Build> builds =
                bouts.stream().map(BuildMatchup.Bout::build).distinct().toList();
        Map<Integer, Estimate> scores = new HashMap<>();
        if (canShare(bouts.size(), builds, effort)) {
            together(bouts, builds, Batch.stream(effort, 0))
                    .forEach((bout, reading) -> scores.put(bout, reading.get(matchup.metric())));
        }
        List<Integer> rest = IntStream.range(0, bouts.size())
                .filter(bout -> !scores.containsKey(bout))
                .boxed()
                .toList();
        List<Estimate> apart = Match.all(
                rest.stream()
                        .map(bout -> Match.of(() -> staged(bouts.get(bout)), matchup.metric()))
                        .toList(),
                Batch.stream(effort, 1));
        IntStream.range(0, rest.size()).forEach(i -> scores.put(rest.get(i), apart.get(i)));
        return IntStream.range(0, bouts.size()).mapToObj(scores::get).toList();
    }

    private boolean canShare(long count, List<Build> builds, Effort effort) {
        if (!SharedProgram.suits(scenario.game(), count, effort) || scenario.hasPerfectPlayers()) {
            return false;
        }
        Build first = builds.get(0).outfits(matchup.creation()).get(0);
        Scenario staged = staged(new BuildMatchup.Bout(first, Optional.empty()));
        return Stream.concat(
                        matchup.creation().stats().stream().map(Creation.Stat::path), first.choices().keySet().stream())
                .map(path -> staged.resolve(ScenarioEdits.path(matchup.character(), path)))
                .allMatch(slot -> Axis.canVary(scenario.game(), slot));
    }

    /** The builds are one axis and their opponents another, so each is read once, however many it meets. */
    private Map<Integer, VariantEstimates> together(List<BuildMatchup.Bout> bouts, List<Build> builds, Effort effort) {
        List<Optional<Build>> opponents =
                bouts.stream().map(BuildMatchup.Bout::opponent).distinct().toList();
        List<List<Scenario>> axes = List.of(
                Batch.inParallel(builds, effort, build -> staged(new BuildMatchup.Bout(build, opponents.get(0)))),
                Batch.inParallel(
                        opponents, effort, opponent -> staged(new BuildMatchup.Bout(builds.get(0), opponent))));
        Map<Build, Integer> ours = positions(builds);
        Map<Optional<Build>, Integer> theirs = positions(opponents);
        List<List<Integer>> combinations = bouts.stream()
                .map(bout -> List.of(
                        Objects.requireNonNull(ours.get(bout.build())),
                        Objects.requireNonNull(theirs.get(bout.opponent()))))
                .toList();
        return SharedProgram.readings(axes, combinations, List.of(matchup.metric()), effort);
    }

    private Scenario staged(BuildMatchup.Bout bout) {
        Creation creation = matchup.creation();
        List<Change> changes = new ArrayList<>(
                ScenarioEdits.giving(List.of(matchup.character()), bout.build().values(creation)));
        bout.opponent()
                .ifPresent(other -> changes.addAll(
                        ScenarioEdits.giving(matchup.rival().stream().toList(), other.values(creation))));
        return scenario.with(changes);
    }

    private static <T> Map<T, Integer> positions(List<T> distinct) {
        return IntStream.range(0, distinct.size())
                .boxed()
                .collect(Collectors.toMap(distinct::get, position -> position));
    }
}
