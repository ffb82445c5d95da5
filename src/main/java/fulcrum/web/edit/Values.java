package fulcrum.web.edit;

import fulcrum.analysis.variant.Steps;
import fulcrum.game.Scenario;
import fulcrum.scenario.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names a scenario's values, and tells which differ from those that were saved. */
public final class Values {
    /** Sections whose names a path can do without. */
    private static final Set<String> UNDERSTOOD = Set.of("rules", "characters");

    private Values() {}

    public static Map<String, Slot> byPath(Scenario scenario) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        scenario.slots().forEach(slot -> slots.put(slot.path(), slot));
        return slots;
    }

    /** As a designer would type it: {@code cost.die}. */
    public static String briefPath(Slot slot) {
        String section = slot.segments().get(0).name().text();
        return UNDERSTOOD.contains(section) ? slot.path().substring(section.length() + 1) : slot.path();
    }

    /** A value that only follows a changed setting has not changed itself. */
    public static boolean isChanged(Slot now, @Nullable Slot saved) {
        if (saved == null) {
            return now.given();
        }
        return (now.given() || saved.given()) && !Steps.same(now, now.shown(), saved.shown());
    }

    public static List<Slot> changed(Scenario now, Scenario saved) {
        Map<String, Slot> before = byPath(saved);
        return now.slots().stream()
                .filter(slot -> isChanged(slot, before.get(slot.path())))
                .toList();
    }
}
