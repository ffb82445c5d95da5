package fulcrum.web.control;

import static java.util.stream.Collectors.joining;

import fulcrum.game.Scenario;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What differs from the saved file and has no control to show it: a strategy, say, or a conflict that is gone. */
final class Differences {
    /** @param part such as {@code strategies.cautious} */
    record Difference(String part, Kind kind) {}

    enum Kind {
        ADDED,
        EDITED,
        REMOVED
    }

    private Differences() {}

    /** @param controlled the paths of the values that have controls */
    static List<Difference> between(Scenario saved, Scenario now, Set<String> controlled) {
        Map<String, Map<String, String>> before = parts(saved, controlled);
        Map<String, Map<String, String>> after = parts(now, controlled);
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .flatMap(part -> kind(part, before, after).map(kind -> new Difference(part, kind)).stream())
                .toList();
    }

    private static Optional<Kind> kind(
            String part, Map<String, Map<String, String>> before, Map<String, Map<String, String>> after) {
        if (!before.containsKey(part)) {
            return Optional.of(Kind.ADDED);
        }
        if (!after.containsKey(part)) {
            return Optional.of(Kind.REMOVED);
        }
        return before.get(part).equals(after.get(part)) ? Optional.empty() : Optional.of(Kind.EDITED);
    }

    /** Each character, strategy, conflict and so on, with those of its values that the file gives and no control shows. */
    private static Map<String, Map<String, String>> parts(Scenario scenario, Set<String> controlled) {
        Map<String, Map<String, String>> parts = new LinkedHashMap<>();
        for (Slot slot : scenario.slots()) {
            boolean hidden = slot.given() && !controlled.contains(slot.path());
            if (hidden || slot.segments().size() > 2) {
                Map<String, String> values = parts.computeIfAbsent(part(slot), unused -> new LinkedHashMap<>());
                if (hidden) {
                    values.put(slot.path(), slot.shown());
                }
            }
        }
        for (String analysis : Draft.ANALYSES) {
            scenario.saved(analysis).ifPresent(typed -> parts.put(analysis, Map.of(analysis, typed.yaml())));
        }
        return parts;
    }

    private static String part(Slot slot) {
        return slot.segments().stream()
                .limit(2)
                .map(segment -> segment.name().text())
                .collect(joining("."));
    }
}
