package fulcrum.analysis.tournament;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Workload;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.scenario.Change;
import fulcrum.scenario.Words;
import fulcrum.strategy.Strategies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Every one of these strategies against every one, on both of a scenario's sides. */
public record Tournament(Scenario scenario, Alliances alliances, List<String> strategies) {
    public static final long USUAL_TRIALS = 262_144;

    public static final int MOST_STRATEGIES = 60;

    private static final double WORK = 20 * Workload.SECOND;

    public Tournament {
        if (!fits(alliances)) {
            throw new Refusal("A tournament needs two sides that stay the same throughout, each of whose characters"
                    + " can be given a strategy of its own. "
                    + (alliances.theirs().isEmpty()
                            ? "Nobody opposes " + alliances.leader() + "."
                            : "This scenario's do not."));
        }
        requireEnough(strategies);
    }

    /** With none named: the file's, the built-in ones, and {@code strong} or {@code optimal} if a character plays it. */
    public static Tournament of(Scenario scenario, List<String> named) {
        return new Tournament(scenario, Alliances.of(scenario), entrants(scenario, named));
    }

    static List<String> entrants(Scenario scenario, List<String> named) {
        if (scenario.game().decisions().isEmpty()) {
            throw new Refusal(scenario.game().title() + " has no decisions, so there are no strategies to compare.");
        }
        List<String> entrants = new ArrayList<>(named.isEmpty() ? scenario.strategyNames() : named);
        if (named.isEmpty() && scenario.hasPerfectPlayers()) {
            entrants.add(scenario.cast().stream().anyMatch(Actor::isStrong) ? Strategies.STRONG : Strategies.OPTIMAL);
        }
        Map<String, String> distinct = new LinkedHashMap<>();
        entrants.forEach(name -> distinct.putIfAbsent(Words.key(name), name));
        // A misspelt name is refused now, rather than in the middle of the tournament.
        distinct.values()
                .forEach(name ->
                        scenario.with(ScenarioEdits.playing(scenario.cast().subList(0, 1), name)));
        requireEnough(distinct.values());
        return List.copyOf(distinct.values());
    }

    private static void requireEnough(Collection<String> strategies) {
        if (strategies.size() < 2 || strategies.size() > MOST_STRATEGIES) {
            throw new Refusal("A tournament needs from 2 to " + MOST_STRATEGIES + " strategies, not "
                    + strategies.size() + ". Name each with --strategy.");
        }
    }

    /** A strategy belongs to an entry of the file, so those of one {@code count} must be on one side. */
    public static boolean fits(Alliances alliances) {
        return alliances.opposed()
                && Collections.disjoint(
                        alliances.ours().stream().map(Actor::entry).toList(),
                        alliances.theirs().stream().map(Actor::entry).toList());
    }

    /** Fewer than usual if the scenario is slow to play. */
    public long usualTrials() {
        return Workload.of(scenario).trialsEach(pairings(), WORK, USUAL_TRIALS);
    }

    public int pairings() {
        return strategies.size() * strategies.size();
    }

    public Standings play(Effort effort) {
        List<Match> matches = new ArrayList<>();
        strategies.forEach(ours -> strategies.forEach(theirs -> matches.add(match(ours, theirs))));
        return new Standings(strategies, Match.all(matches, effort));
    }

    private Match match(String ours, String theirs) {
        List<Change> seats = new ArrayList<>(ScenarioEdits.playing(alliances.ours(), ours));
        seats.addAll(ScenarioEdits.playing(alliances.theirs(), theirs));
        return score(() -> scenario.with(seats));
    }

    /** What the first side's score gains from being listed first rather than second, with the file's strategies. */
    public Optional<Estimate> worthOfGoingFirst(Effort effort) {
        Scenario first = ScenarioEdits.listingFirst(scenario, alliances.ours());
        Scenario second = ScenarioEdits.listingFirst(scenario, alliances.theirs());
        if (first.changes().size() == scenario.changes().size()
                && second.changes().size() == scenario.changes().size()) {
            return Optional.empty();
        }
        List<Estimate> scores = Match.all(List.of(score(() -> second), score(() -> first)), effort);
        return Optional.of(scores.get(1).minus(scores.get(0)));
    }

    private Match score(Supplier<Scenario> variant) {
        return Match.ofSide(variant, Play.AS_WRITTEN, alliances.scores(scenario))
                .against(
                        alliances.meetThroughout(scenario) ? alliances.flipped().scores(scenario) : List.of());
    }
}
