package fulcrum.game;

import fulcrum.scenario.Name;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A name for several characters, which stands for them in a conflict and in a path, and has metrics of its own. */
public record Team(Name name, List<Actor> members) {
    public static final Gauge ANY_REMOVED =
            new Gauge("any-removed", true, "chance that at least one is out by the end");
    public static final Gauge ALL_REMOVED = new Gauge("all-removed", true, "chance that every one is out by the end");

    /** The members' metric that those two are made from. */
    static final String REMOVED = "removed";

    /** The first of these teams that has just those members, in any order. */
    public static Optional<Team> madeOf(List<Team> teams, Collection<Actor> characters) {
        return teams.stream()
                .filter(team -> team.members.size() == characters.size() && team.members.containsAll(characters))
                .findFirst();
    }

    /** Its members' entries under {@code characters}. */
    public List<Name> entries() {
        return members.stream().map(Actor::entry).distinct().toList();
    }
}
