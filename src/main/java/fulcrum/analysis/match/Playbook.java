package fulcrum.analysis.match;

import fulcrum.game.Actor;
import fulcrum.game.Game;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.scenario.Change;
import fulcrum.scenario.Location;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import fulcrum.strategy.Strategy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A strategy that is being drafted: the text of each decision's lines. */
public record Playbook(Map<Decision, List<String>> lists) {
    /** Every strategy that the scenario can name, by name. */
    public static Map<String, Playbook> library(Scenario scenario) {
        Map<String, Playbook> library = new LinkedHashMap<>();
        scenario.strategyNames().forEach(name -> library.put(name, of(scenario.game(), scenario.strategy(name))));
        return library;
    }

    public static Playbook of(Game game, Strategy strategy) {
        Map<Decision, List<String>> lists = new LinkedHashMap<>();
        game.decisions()
                .forEach(decision -> lists.put(
                        decision,
                        strategy.lines(decision).stream().map(Line::text).toList()));
        return new Playbook(lists);
    }

    /** Whether a line takes this action. */
    public static boolean takes(Option.Use use, String line) {
        return use.decision().line(line).action().equals(use.action());
    }

    public List<String> lines(Decision decision) {
        return lists.getOrDefault(decision, List.of());
    }

    public Playbook with(Decision decision, List<String> lines) {
        Map<Decision, List<String>> changed = new LinkedHashMap<>(lists);
        changed.put(decision, List.copyOf(lines));
        return new Playbook(changed);
    }

    /** The scenario with these characters playing it, under this name. */
    public Scenario playedBy(Scenario scenario, Collection<Actor> characters, String name) {
        return scenario.with(givenTo(characters, name));
    }

    /** The changes that make these characters play it, under this name. */
    public List<Change> givenTo(Collection<Actor> characters, String name) {
        Location at = Location.of(name);
        List<Node.Entry> entries = new ArrayList<>();
        lists.forEach((decision, lines) -> entries.add(new Node.Entry(
                Name.of(decision.name(), at),
                new Node.Items(
                        lines.stream()
                                .<Node>map(line -> new Node.Text(line, at))
                                .toList(),
                        at))));
        List<Change> changes = new ArrayList<>(ScenarioEdits.playing(characters, name));
        changes.add(new Change(
                List.of(Slot.Segment.of("strategies"), Slot.Segment.of(name)), new Node.Mapping(entries, at)));
        return changes;
    }

    /** As it would stand in a file. */
    public String yaml(String name) {
        return "strategies:\n" + entry(name);
    }

    /** As it would stand under {@code strategies}. */
    public String entry(String name) {
        StringBuilder text = new StringBuilder("  " + name + ":");
        lists.forEach((decision, lines) -> {
            text.append(lines.isEmpty() ? "" : "\n    " + decision.name() + ":");
            lines.forEach(line -> text.append("\n      - ").append(new Node.Text(line, Location.of(name)).yaml()));
        });
        return text + (lists.values().stream().allMatch(List::isEmpty) ? " {}" : "");
    }

    /** A name like this one that none of the scenario's strategies has. */
    public static String freeName(Scenario scenario, String wanted) {
        List<String> taken = scenario.strategyNames().stream().map(Words::key).toList();
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + "-" + number;
        }
        return name;
    }
}
