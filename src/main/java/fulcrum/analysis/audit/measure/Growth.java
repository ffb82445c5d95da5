package fulcrum.analysis.audit.measure;

import fulcrum.analysis.Measurement;
import fulcrum.game.Actor;
import fulcrum.game.Format;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Change;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A number that the characters both gain and spend, in ever longer campaigns.
 *
 * @param conflicts the length of each campaign, each twice the last
 * @param held at its end, by the average player
 */
public record Growth(String metric, List<Long> conflicts, List<Estimate> held) {
    private static final int SHORTEST = 6;
    private static final int TRIALS_TO_SEE_CHANGES = 200;

    /** None unless the scenario has several conflicts: with one, nothing is meant to last. */
    public static List<Growth> of(Evidence evidence) {
        Scenario scenario = evidence.scenario();
        if (scenario.conflictsPlanned() == 1) {
            return List.of();
        }
        Matches matches = evidence.matches(Evidence.Part.GROWTH);
        Timeline timeline = Timeline.of(scenario, matches, TRIALS_TO_SEE_CHANGES);
        Map<Gauge, List<Actor>> holders = new LinkedHashMap<>();
        for (Actor player :
                scenario.cast().stream().filter(scenario.game()::isPlayer).toList()) {
            for (Gauge gauge : scenario.game().metrics(player)) {
                int index = timeline.indexOf(player, gauge.name());
                if (!gauge.rate()
                        && timeline.trials().stream()
                                .anyMatch(trial -> trial.rose().contains(index))
                        && timeline.trials().stream()
                                .anyMatch(trial -> trial.fell().contains(index))) {
                    holders.computeIfAbsent(gauge, unused -> new ArrayList<>()).add(player);
                }
            }
        }
        if (holders.isEmpty()) {
            return List.of();
        }
        long perSession = scenario.conflictsPlanned() / scenario.sessions();
        List<Long> sessions = Stream.of(1, 2, 4)
                .map(times -> times * ((SHORTEST + perSession - 1) / perSession))
                .toList();
        List<Measured> wanted = new ArrayList<>();
        holders.forEach((gauge, players) -> wanted.addAll(Side.metrics(players, gauge)));
        List<Measurement> campaigns = sessions.stream()
                .map(count -> matches.roughly(
                        scenario.with(List.of(Change.put(List.of(Format.SESSIONS.name()), count.toString()))),
                        Play.AS_WRITTEN.measuringOnly(wanted)))
                .toList();
        return holders.entrySet().stream()
                .map(held -> new Growth(
                        held.getKey().name(),
                        sessions.stream().map(count -> count * perSession).toList(),
                        campaigns.stream()
                                .map(campaign -> Side.mean(campaign, held.getValue(), held.getKey()))
                                .toList()))
                .toList();
    }
}
