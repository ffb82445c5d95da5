package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Field;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Roster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A character or a team, taken out of its scenario so that it can play in another's place.
 *
 * @param members the entry of each, as it would stand under {@code characters}
 */
public record Contender(String name, boolean isTeam, List<Node.Entry> members) {
    /** Reads a roster's name, or else characters, rows and teams with commas between. Each is taken once. */
    public static List<Contender> parse(Scenario scenario, String typed) {
        Map<String, Contender> found = new LinkedHashMap<>();
        List<String> pieces =
                List.of(typed.strip().replaceFirst("^\\[(.*)]$", "$1").split(",", -1));
        for (int from = 0, to; from < pieces.size(); from = to) {
            // A name may hold commas, so the longest that is known wins.
            List<Contender> named = List.of();
            for (to = Math.min(pieces.size(), from + Limits.NAME_LENGTH / 2) + 1; named.isEmpty() && to > from + 1; ) {
                named = named(scenario, String.join(",", pieces.subList(from, --to)));
            }
            if (named.isEmpty()) {
                throw new Refusal(Words.unknown(
                        "roster, team or character", pieces.get(from).strip(), known(scenario)));
            }
            named.forEach(contender -> found.putIfAbsent(Words.key(contender.name()), contender));
        }
        return List.copyOf(found.values());
    }

    /** Every row, with the changes that the scenario makes to it. */
    public static List<Contender> of(Scenario scenario, Roster roster) {
        return roster.entries().stream()
                .flatMap(row -> character(scenario, row.name().key()).stream())
                .toList();
    }

    /** The character of this name, whether or not it plays. */
    public static Optional<Contender> character(Scenario scenario, String name) {
        String key = Words.key(name);
        return scenario.typed().characters().entries().stream()
                .filter(entry -> entry.name().key().equals(key))
                .findFirst()
                .map(entry -> scenario.rosters()
                        .row(key)
                        .map(row -> withCountOf(row, entry))
                        .orElse(entry))
                .or(() -> scenario.rosters().row(key).map(row -> new Node.Entry(row.name(), row.values())))
                .map(entry -> new Contender(entry.name().text(), false, List.of(entry)));
    }

    /** The same for contenders that differ only as the variants of an {@link Axis} may. */
    public List<String> structure(Game game) {
        List<Field<?>> fixed = Stream.concat(game.characterFields().stream(), Stream.of(Actor.COUNT, Actor.STRATEGY))
                .filter(field -> !Axis.canVary(field))
                .toList();
        List<String> structure = new ArrayList<>();
        for (Node.Entry member : members) {
            structure.add(isTeam ? member.name().key() : "");
            fixed.forEach(field -> structure.add(typed(member.value(), field.key())));
        }
        return structure;
    }

    private static String typed(Node values, String path) {
        Optional<Node> value = Optional.of(values);
        for (String key : path.split("\\.", -1)) {
            value = value.flatMap(node -> node instanceof Node.Mapping mapping ? mapping.find(key) : Optional.empty());
        }
        return value.map(Node::yaml).orElse("");
    }

    /** Three goblins in the file's own fight do not make the roster's goblin three. */
    private static Node.Entry withCountOf(Roster.Entry row, Node.Entry changed) {
        Stream<Node.Entry> values =
                changed.value() instanceof Node.Mapping own ? own.entries().stream() : Stream.empty();
        Predicate<Node.Entry> isCount = value -> value.name().key().equals(Actor.COUNT.key());
        return new Node.Entry(
                changed.name(),
                new Node.Mapping(
                        Stream.concat(
                                        values.filter(isCount.negate()),
                                        row.values().entries().stream().filter(isCount))
                                .toList(),
                        changed.value().at()));
    }

    private static List<Contender> named(Scenario scenario, String name) {
        return scenario.rosters().ofCharacters().stream()
                .filter(roster -> roster.name().key().equals(Words.key(name)))
                .findFirst()
                .map(roster -> of(scenario, roster))
                .orElseGet(() ->
                        scenario.team(name).map(team -> of(scenario, team)).or(() -> character(scenario, name)).stream()
                                .toList());
    }

    private static Contender of(Scenario scenario, Team team) {
        List<Node.Entry> members = new ArrayList<>();
        for (Name entry : team.entries()) {
            List<Actor> alike = team.members().stream()
                    .filter(member -> member.entry().matches(entry))
                    .toList();
            Node sheet = scenario.typed().entry(alike.get(0));
            if (sheet instanceof Node.Mapping values && alike.get(0).values().has(Actor.COUNT)) {
                // A team may hold just some of a count.
                sheet = values.with(
                        Name.of(Actor.COUNT.name(), entry.at()),
                        new Node.Text(Integer.toString(alike.size()), entry.at()));
            }
            members.add(new Node.Entry(entry, sheet));
        }
        return new Contender(team.name().text(), true, List.copyOf(members));
    }

    private static List<String> known(Scenario scenario) {
        return Stream.of(
                        scenario.rosters().ofCharacters().stream()
                                .map(roster -> roster.name().text()),
                        scenario.teams().stream().map(team -> team.name().text()),
                        scenario.characters().stream()
                                .map(actor -> actor.entry().text()),
                        scenario.rosters().names().stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
    }
}
