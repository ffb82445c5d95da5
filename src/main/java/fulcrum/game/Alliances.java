package fulcrum.game;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The sides of a whole scenario, seen from one of them. Those who share a side in any conflict are allies, and so are
 * those who share an enemy. A character whom no conflict links to ours is in neither camp.
 *
 * @param leader who leads our side in the first conflict that it plays
 * @param twoSided whether every conflict fits; if not, ours is the leader's first side, and theirs everyone else
 */
public record Alliances(Actor leader, List<Actor> ours, List<Actor> theirs, boolean twoSided, List<Team> teams) {

    /** From the first side of the first conflict. */
    public static Alliances of(Scenario scenario) {
        return around(scenario, scenario.conflicts().get(0).members().get(0));
    }

    /** From the side of the character whom the user names. */
    public static Alliances around(Scenario scenario, String name) {
        return around(scenario, scenario.inCast(name));
    }

    public static Alliances around(Scenario scenario, Actor member) {
        List<Actor> side = scenario.conflicts().stream()
                .flatMap(conflict -> conflict.sides().stream())
                .filter(members -> members.contains(member))
                .findFirst()
                .orElseThrow();
        Set<Actor> ours = new HashSet<>(side);
        Set<Actor> theirs = new HashSet<>();
        for (int known = 0; known < ours.size() + theirs.size(); ) {
            known = ours.size() + theirs.size();
            for (Conflict conflict : scenario.conflicts()) {
                spread(conflict, ours, theirs);
                spread(conflict, theirs, ours);
            }
        }
        List<Actor> listed = scenario.conflicts().stream()
                .flatMap(conflict -> conflict.members().stream())
                .distinct()
                .toList();
        boolean twoSided = Collections.disjoint(ours, theirs);
        Predicate<Actor> ally = twoSided ? ours::contains : side::contains;
        return new Alliances(
                side.get(0),
                listed.stream().filter(ally).toList(),
                listed.stream().filter(theirs::contains).filter(ally.negate()).toList(),
                twoSided,
                scenario.teams());
    }

    private static void spread(Conflict conflict, Set<Actor> friends, Set<Actor> foes) {
        for (List<Actor> side : conflict.sides()) {
            if (!Collections.disjoint(side, friends)) {
                friends.addAll(side);
                conflict.members().stream()
                        .filter(other -> !side.contains(other))
                        .forEach(foes::add);
            }
        }
    }

    /** Whether there are exactly two sides, so that what one gains the other loses. */
    public boolean opposed() {
        return twoSided && !theirs.isEmpty();
    }

    /** Whether all of both sides are in every conflict, so that their results can be set against each other. */
    public boolean meetThroughout(Scenario scenario) {
        return opposed()
                && scenario.conflicts().stream()
                        .allMatch(conflict -> conflict.members().size() == ours.size() + theirs.size());
    }

    /** The same two sides, seen from the other. */
    public Alliances flipped() {
        return new Alliances(theirs.get(0), /* ours= */ theirs, /* theirs= */ ours, twoSided, teams);
    }

    /** What our side plays for. */
    public Measured score() {
        return new Measured(team().orElse(leader.name()), Gauge.SCORE);
    }

    /** The score of each character who leads our side in some conflict. Between them they cover all that it plays. */
    public List<Measured> scores(Scenario scenario) {
        return scenario.conflicts().stream()
                .flatMap(conflict -> conflict.sides().stream())
                .map(side -> side.get(0))
                .filter(leader -> ours.stream().anyMatch(actor -> actor.name().equals(leader.name())))
                .distinct()
                .map(actor -> new Measured(actor.name(), Gauge.SCORE))
                .toList();
    }

    /** As a sentence names our side: "brogan", "party", or "brogan's side". */
    public String name() {
        return team().orElse(leader.name() + (ours.size() > 1 ? "'s side" : ""));
    }

    private Optional<String> team() {
        return Team.madeOf(teams, ours).map(team -> team.name().text());
    }
}
