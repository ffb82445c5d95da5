package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Puts a contender in the place of a character or a team. It takes that one's name, so that the file's conflicts,
 * measures and metrics go on meaning what they did.
 *
 * @param scenario one in which the place has a name
 */
public record Substitution(Scenario scenario, String place) {
    private static final List<String> SIDE_NAMES = List.of("first side", "second side");

    /** For the first or the second side of the first conflict. One that has no name of its own becomes a team. */
    public static Substitution ofSide(Scenario scenario, int side) {
        Conflict first = scenario.conflicts().get(0);
        if (first.sides().size() < 2) {
            throw new Refusal("This needs two sides in the file's first conflict, and it has only one.");
        }
        List<Name> names = scenario.game().sides(first.values()).get(side);
        Name only = names.get(0);
        boolean named = scenario.team(only.text()).isPresent()
                || first.sides().get(side).get(0).entry().matches(only);
        if (names.size() == 1 && named) {
            return new Substitution(
                    scenario,
                    scenario.team(only.text())
                            .map(Team::name)
                            .orElse(first.sides().get(side).get(0).entry())
                            .text());
        }
        if (!first.values().has(Conflict.SIDES)) {
            throw new Refusal("Each side of the file's first conflict must be one character, or one team.");
        }
        String team = SIDE_NAMES.get(side);
        List<Node> conflicts = scenario.conflicts().stream()
                .map(conflict -> naming(scenario, conflict, first.sides().get(side), new Node.Text(team, only.at())))
                .toList();
        return new Substitution(
                scenario.with(List.of(
                        change(list(names), Format.TEAMS.name(), team),
                        change(new Node.Items(conflicts, only.at()), ScenarioEdits.CONFLICTS))),
                team);
    }

    public Scenario with(Contender contender) {
        return together(scenario, Map.of(place, contender));
    }

    /** With each of these places taken. */
    public static Scenario together(Scenario scenario, Map<String, Contender> byPlace) {
        Node.Mapping characters = scenario.typed().characters();
        Node.Mapping teams = scenario.typed().teams();
        for (Map.Entry<String, Contender> taken : new TreeMap<>(byPlace).entrySet()) {
            Name place = Name.of(taken.getKey(), characters.at());
            Contender contender = taken.getValue();
            List<Name> names = entries(taken.getKey(), contender).stream()
                    .map(name -> Name.of(name, place.at()))
                    .toList();
            teams = contender.isTeam() ? teams.with(place, list(names)) : without(teams, place);
            characters = contender.isTeam() ? without(characters, place) : characters;
            for (int i = 0; i < names.size(); i++) {
                characters =
                        characters.with(names.get(i), contender.members().get(i).value());
            }
        }
        return scenario.with(List.of(change(characters, ScenarioEdits.CHARACTERS), change(teams, Format.TEAMS.name())));
    }

    /** What the contender's members are called under {@code characters}, once it is in that place. */
    public static List<String> entries(String place, Contender contender) {
        return contender.members().stream()
                .map(member -> contender.isTeam() ? place + "'s " + member.name() : place)
                .toList();
    }

    /** The conflict, with the team wherever it has just those members. */
    private static Node naming(Scenario scenario, Conflict conflict, List<Actor> members, Node team) {
        if (!(scenario.typed(conflict) instanceof Node.Mapping typed)
                || !conflict.values().has(Conflict.SIDES)) {
            return scenario.typed(conflict);
        }
        List<Node> sides = new ArrayList<>(
                conflict.values().typed(Conflict.SIDES).orElseThrow().asList());
        for (int side = 0; side < sides.size(); side++) {
            if (Set.copyOf(conflict.sides().get(side)).equals(Set.copyOf(members))) {
                sides.set(side, team);
            }
        }
        List<Node> fresh = new ArrayList<>(
                conflict.values().typed(Conflict.FRESH).map(Node::asList).orElse(List.of()));
        if (conflict.fresh().containsAll(members)) {
            fresh.add(team);
        }
        return typed.with(Name.of(Conflict.SIDES.name(), team.at()), new Node.Items(sides, team.at()))
                .with(Name.of(Conflict.FRESH.name(), team.at()), new Node.Items(fresh, team.at()));
    }

    private static Node list(List<Name> names) {
        return new Node.Items(
                names.stream()
                        .<Node>map(name -> new Node.Text(name.text(), name.at()))
                        .toList(),
                names.get(0).at());
    }

    private static Node.Mapping without(Node.Mapping mapping, Name name) {
        return new Node.Mapping(
                mapping.entries().stream()
                        .filter(entry -> !entry.name().matches(name))
                        .toList(),
                mapping.at());
    }

    private static Change change(Node value, String... keys) {
        return new Change(Stream.of(keys).map(Slot.Segment::of).toList(), value);
    }
}
