package fulcrum.game;

import fulcrum.scenario.Change;
import fulcrum.scenario.Field;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Location;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.strategy.Strategies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The same scenario with other characters or strategies, for questions that are about the game rather than the file. */
public final class ScenarioEdits {
    static final String CHARACTERS = "characters";
    static final String CONFLICTS = "conflicts";
    private static final String FIRST = "first";
    private static final String SECOND = "second";

    private ScenarioEdits() {}

    /** Gives these characters new values, by paths that start at the character: "attributes.physical". */
    public static List<Change> giving(Collection<Actor> characters, Map<String, String> values) {
        List<Change> changes = new ArrayList<>();
        characters.stream()
                .map(actor -> actor.entry().text())
                .distinct()
                .forEach(entry -> values.forEach((path, value) -> {
                    List<String> keys = new ArrayList<>(List.of(CHARACTERS, entry));
                    keys.addAll(List.of(path.split("\\.", 2)));
                    changes.add(Change.put(keys, value));
                }));
        return changes;
    }

    /** The whole path of one that starts at the character. */
    public static String path(Actor character, String path) {
        return CHARACTERS + "." + character.entry().text() + "." + path;
    }

    public static List<Change> playing(Collection<Actor> characters, String strategy) {
        return giving(characters, Map.of(Actor.STRATEGY.name(), strategy));
    }

    /** With each optimal character playing the strategy that breaks the solver's ties. */
    public static Scenario scripted(Scenario scenario) {
        List<Actor> optimal = scenario.cast().stream().filter(Actor::isOptimal).toList();
        return optimal.isEmpty() ? scenario : scenario.with(playing(optimal, Strategies.DEFAULT));
    }

    /** With every conflict played. Otherwise a side could raise its score by ending the trial while it is ahead. */
    public static Scenario playedOut(Scenario scenario) {
        return scenario.find(Format.STOP_IF).isEmpty()
                ? scenario
                : scenario.with(List.of(Change.put(List.of(Format.STOP_IF.name()), "")));
    }

    /** With these characters' side listed first, in every conflict whose two sides may stand in either order. */
    public static Scenario listingFirst(Scenario scenario, Collection<Actor> characters) {
        Scenario staged = scenario;
        for (int i = 0; i < scenario.conflicts().size(); i++) {
            Conflict conflict = scenario.conflicts().get(i);
            List<Node> sides =
                    conflict.values().typed(Conflict.SIDES).map(Node::asList).orElse(List.of());
            if (sides.size() == 2 && Collections.disjoint(conflict.sides().get(0), characters)) {
                List<Slot.Segment> path = sidesOf(conflict, i);
                Node swapped = new Node.Items(
                        List.of(sides.get(1), sides.get(0)), sides.get(0).at());
                staged = ifSound(staged, List.of(new Change(path, swapped))).orElse(staged);
            }
        }
        return staged;
    }

    /** With the other character made just like this one, if the conflicts allow it. */
    public static Optional<Scenario> twinned(Scenario scenario, Actor model, Actor other) {
        List<Slot.Segment> path = List.of(Slot.Segment.of(CHARACTERS), new Slot.Segment(other.entry(), 0));
        return ifSound(scenario, List.of(new Change(path, scenario.typed().entry(model))))
                .filter(twins -> twins.cast().size() == scenario.cast().size());
    }

    /** The character against an exact copy, in one conflict: the first of these that is theirs and that equals can play. */
    public static Optional<Scenario> mirrored(Scenario scenario, Actor model, List<Conflict> conflicts) {
        Node sheet = without(scenario.typed().entry(model), Actor.COUNT);
        Node.Mapping twins = new Node.Mapping(
                Stream.of(FIRST, SECOND)
                        .map(name -> new Node.Entry(Name.of(name, sheet.at()), sheet))
                        .toList(),
                sheet.at());
        return conflicts.stream()
                .filter(conflict ->
                        conflict.appearances(model) > 0 && conflict.values().has(Conflict.SIDES))
                .map(conflict -> without(scenario.typed(conflict), Conflict.REPEAT, Conflict.FRESH))
                .map(conflict -> ifSound(
                        scenario,
                        List.of(
                                new Change(List.of(Slot.Segment.of(CHARACTERS)), twins),
                                new Change(List.of(Slot.Segment.of(CONFLICTS)), conflict),
                                Change.put(
                                        List.of(CONFLICTS, Conflict.SIDES.name()), "[" + FIRST + ", " + SECOND + "]"),
                                Change.put(List.of(Format.SESSIONS.name()), "1"),
                                Change.put(List.of(Format.TEAMS.name()), ""),
                                Change.put(List.of(Format.MEASURES.name()), ""),
                                Change.put(List.of(Format.STOP_IF.name()), ""))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** With the character left out of every conflict in which they have an ally, if there is one. */
    public static Optional<Scenario> without(Scenario scenario, Actor absent) {
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < scenario.conflicts().size(); i++) {
            Conflict conflict = scenario.conflicts().get(i);
            Location at = conflict.values().at();
            if (conflict.values().has(Conflict.SIDES)
                    && conflict.sides().stream().anyMatch(side -> side.size() > 1 && side.contains(absent))) {
                List<Node> sides = conflict.sides().stream()
                        .<Node>map(side -> new Node.Items(
                                side.stream()
                                        .filter(member -> !member.equals(absent))
                                        .<Node>map(member -> new Node.Text(member.name(), at))
                                        .toList(),
                                at))
                        .toList();
                changes.add(new Change(sidesOf(conflict, i), new Node.Items(sides, at)));
            }
        }
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        changes.add(Change.put(List.of(Format.MEASURES.name()), ""));
        return ifSound(scenario, changes);
    }

    private static List<Slot.Segment> sidesOf(Conflict conflict, int index) {
        return List.of(
                Slot.Segment.of(CONFLICTS),
                new Slot.Segment(Name.of(conflict.label(), conflict.values().at()), index + 1),
                Slot.Segment.of(Conflict.SIDES.name()));
    }

    /** The changed scenario, unless the changes leave it without meaning. */
    public static Optional<Scenario> ifSound(Scenario scenario, List<Change> changes) {
        try {
            return Optional.of(scenario.with(changes));
        } catch (InvalidScenario unsound) {
            return Optional.empty();
        }
    }

    private static Node without(Node node, Field<?>... fields) {
        Set<String> keys = Stream.of(fields).map(Field::key).collect(Collectors.toSet());
        List<Node.Entry> entries = node instanceof Node.Mapping mapping ? mapping.entries() : List.of();
        return new Node.Mapping(
                entries.stream()
                        .filter(entry -> !keys.contains(entry.name().key()))
                        .toList(),
                node.at());
    }
}
