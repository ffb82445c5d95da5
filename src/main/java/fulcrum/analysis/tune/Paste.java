package fulcrum.analysis.tune;

import fulcrum.game.Scenario;
import fulcrum.scenario.Change;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes as the lines of a scenario file, each with what it replaces. */
public final class Paste {
    private static final String INDENT = "  ";

    private Paste() {}

    /** With the overrides that the scenario has had, without which the file would not give the same result. */
    public static String yaml(Scenario scenario, List<Change> changes) {
        Map<String, Change> byPath = new LinkedHashMap<>();
        scenario.paths()
                .forEachMember(Stream.concat(scenario.changes().stream(), changes.stream())
                        .toList())
                .forEach(change -> byPath.put(change.path(), change));
        List<String> lines = new ArrayList<>();
        add(scenario, List.copyOf(byPath.values()), 0, lines);
        return String.join("\n", lines);
    }

    private static void add(Scenario scenario, List<Change> changes, int depth, List<String> lines) {
        Map<Slot.Segment, List<Change>> groups = changes.stream()
                .collect(Collectors.groupingBy(
                        change -> change.segments().get(depth), LinkedHashMap::new, Collectors.toList()));
        groups.forEach((segment, group) -> {
            String indent = INDENT.repeat(depth);
            String key = new Node.Text(segment.name().text(), segment.name().at()).yaml();
            Change first = group.get(0);
            if (first.segments().size() == depth + 1) {
                lines.add(indent + key + ": " + first.value().yaml() + "  # " + before(scenario, first));
            } else {
                lines.add(indent + (segment.position() > 0 ? "-  # in " + entry(segment) : key + ":"));
                add(scenario, group, depth + 1, lines);
            }
        });
    }

    private static String entry(Slot.Segment segment) {
        return "entry " + segment.position()
                + segment.ownName().map(", "::concat).orElse("");
    }

    private static String before(Scenario scenario, Change change) {
        if (scenario.paths().forEachMember(scenario.changes()).contains(change)) {
            return "as set for this result";
        }
        Slot slot = scenario.slots().stream()
                .filter(each -> each.segments().equals(change.segments()))
                .findFirst()
                .orElseGet(() -> scenario.resolve(change.path()));
        if (slot.value().isEmpty()) {
            return "new";
        }
        String was = "was " + slot.value().get().yaml();
        if (!slot.given()) {
            return was + ", by default";
        }
        boolean own = slot.at().file().equals(scenario.sources().get(0).name());
        boolean shared = scenario.slots().stream()
                .anyMatch(other -> other.given()
                        && other.at().equals(slot.at())
                        && !other.segments().equals(slot.segments()));
        return was
                + (own ? ", on line " + slot.at().line() : ", in " + slot.at())
                + (shared ? ", which others share: change it for this one alone" : "");
    }
}
