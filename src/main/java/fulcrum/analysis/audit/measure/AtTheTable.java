package fulcrum.analysis.audit.measure;

import fulcrum.analysis.Intervals;
import fulcrum.analysis.Measurement;
import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a table cares about, besides who wins. Each part is absent if the game has no such thing, or if it did not fit.
 *
 * @param rounds of each conflict played that has rounds, from the fewest
 * @param falls how often at least one of the side is out by the end
 * @param lead in the scenario's own conflict, if it has just one, and otherwise between equals
 * @param without what the rest of the side scores with a character, and then without
 */
public record AtTheTable(
        List<Integer> rounds, Optional<Estimate> falls, Optional<Course> lead, Map<String, List<Estimate>> without) {
    public static final String REMOVED = "removed";

    private static final int TRIALS = 4000;
    private static final int MOST_CHARACTERS = 6;

    public static AtTheTable of(Evidence evidence) {
        Scenario scenario = evidence.scenario();
        Side side = Side.first(scenario);
        Matches matches = evidence.matches(Evidence.Part.TABLE);
        Map<String, List<Estimate>> without =
                Budget.ifItFits(() -> without(scenario, side, matches)).orElse(Map.of());
        Optional<Timeline> timeline = Budget.ifItFits(() -> Timeline.of(scenario, matches, TRIALS));
        return new AtTheTable(
                timeline.stream()
                        .flatMap(played -> played.trials().stream())
                        .flatMap(trial -> trial.rounds().stream())
                        .sorted()
                        .toList(),
                timeline.flatMap(played -> falls(played, side)),
                scenario.conflictsPlanned() == 1
                        ? timeline.flatMap(played -> Course.of(played, side))
                        : Budget.ifItFits(evidence::course).flatMap(course -> course),
                without);
    }

    private static Optional<Estimate> falls(Timeline timeline, Side side) {
        List<Integer> removed = side.members().stream()
                .map(member -> timeline.indexOf(member, REMOVED))
                .toList();
        return removed.contains(-1)
                ? Optional.empty()
                : Optional.of(Intervals.proportion(
                        timeline.trials().stream()
                                .filter(trial -> removed.stream().anyMatch(metric -> trial.last(metric) > 0))
                                .count(),
                        timeline.trials().size()));
    }

    private static Map<String, List<Estimate>> without(Scenario scenario, Side side, Matches matches) {
        Map<String, List<Estimate>> scores = new LinkedHashMap<>();
        if (side.members().size() < 2 || side.members().size() > MOST_CHARACTERS) {
            return scores;
        }
        Measurement whole =
                matches.measure(scenario, Play.AS_WRITTEN.measuringOnly(Side.metrics(side.members(), Gauge.SCORE)));
        for (Actor absent : side.members()) {
            List<Actor> rest = side.members().stream()
                    .filter(member -> !member.equals(absent))
                    .toList();
            ScenarioEdits.without(scenario, absent)
                    .flatMap(fewer -> matches.scores(List.of(new Matches.Setup(() -> fewer, rest)))
                            .get(0)
                            .value())
                    .ifPresent(score ->
                            scores.put(absent.name(), List.of(Side.mean(whole, rest, Gauge.SCORE), score.score())));
        }
        return scores;
    }
}
