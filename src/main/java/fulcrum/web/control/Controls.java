package fulcrum.web.control;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Steps;
import fulcrum.analysis.variant.UnreadPaths;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Conflict;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.scenario.Field;
import fulcrum.scenario.Slot;
import fulcrum.web.control.Control.Page;
import fulcrum.web.control.Control.Widget;
import fulcrum.web.edit.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a scenario's controls from its game's declarations. */
final class Controls {
    /** What says who fights whom, and how they think, is better read and written as text. */
    private static final Set<Field<?>> LEFT_TO_THE_EDITOR =
            Set.of(Format.TITLE, Format.MEASURES, Format.STOP_IF, Conflict.NAME, Conflict.SIDES, Conflict.FRESH);

    /**
     * @param segmentsSaid how many of a path's first segments the heading stands for
     * @param last whether it goes below the rest of its page, as a game's own sections do
     */
    private record Place(Page page, String heading, int segmentsSaid, boolean last) {
        Place(Page page, String heading, int segmentsSaid) {
            this(page, heading, segmentsSaid, false);
        }
    }

    private final Scenario scenario;
    private final Stops stops;
    private final Map<String, Slot> saved;
    private final Optional<String> lastMoved;

    private Controls(Scenario scenario, Scenario saved, Optional<String> lastMoved) {
        this.scenario = scenario;
        this.stops = new Stops(scenario);
        this.saved = Values.byPath(saved);
        this.lastMoved = lastMoved;
    }

    static List<Control.Group> of(Scenario scenario, Scenario saved, Optional<String> lastMoved) {
        Controls controls = new Controls(scenario, saved, lastMoved);
        Map<Place, List<Control>> groups = new LinkedHashMap<>();
        Set<String> written = scenario.slots().stream()
                .filter(Slot::given)
                .map(Controls::holder)
                .collect(toSet());
        for (Slot slot : scenario.slots()) {
            if (hasControl(slot, written)) {
                Place place = place(slot);
                groups.computeIfAbsent(place, unused -> new ArrayList<>()).add(controls.control(slot, place));
            }
        }
        return groups.entrySet().stream()
                .sorted(Comparator.comparing(group -> group.getKey().last()))
                .map(group ->
                        new Control.Group(group.getKey().page(), group.getKey().heading(), group.getValue()))
                .toList();
    }

    /** A conflict that is a fight has no use for the values of a check. */
    private static boolean hasControl(Slot slot, Set<String> written) {
        return switch (section(slot)) {
            case "strategies" -> false;
            case "conflicts" ->
                !LEFT_TO_THE_EDITOR.contains(slot.field())
                        && (slot.segments().size() == 3 || written.contains(holder(slot)));
            default -> !LEFT_TO_THE_EDITOR.contains(slot.field());
        };
    }

    /** The path of the map that a value is in. */
    private static String holder(Slot slot) {
        return slot.path().substring(0, slot.path().lastIndexOf('.') + 1);
    }

    private static Place place(Slot slot) {
        if (slot.segments().size() == 1) {
            return new Place(Page.PLAY, "The whole trial", 0);
        }
        Slot.Segment entry = slot.segments().get(1);
        return switch (section(slot)) {
            case "rules" -> new Place(Page.RULES, slot.field().isRuling() ? "Rulings" : "Settings", 1);
            case "params" -> new Place(Page.CHARACTERS, "Params", 1);
            case "characters" -> new Place(Page.CHARACTERS, entry.name().text(), 2);
            case "conflicts" -> new Place(Page.PLAY, "Conflict " + entry.position() + named(entry), 2);
            default -> new Place(Page.CHARACTERS, entry.name().text() + " (" + section(slot) + ")", 2, true);
        };
    }

    private static String named(Slot.Segment conflict) {
        return conflict.ownName().map(": "::concat).orElse("");
    }

    private static String section(Slot slot) {
        return slot.segments().get(0).name().key();
    }

    private Control control(Slot slot, Place place) {
        List<String> offered = stops.of(slot);
        Slot before = saved.get(slot.path());
        Field<?> field = slot.field();
        boolean changed = Values.isChanged(slot, before);
        boolean choosable = !offered.isEmpty();
        return new Control(
                slot.path(),
                Values.briefPath(slot),
                label(slot, place),
                field.meaning(),
                field.why(),
                choosable ? (Steps.isNumber(slot) ? Widget.SLIDER : Widget.MENU) : Widget.TEXT,
                spelt(slot, offered),
                field.defaultWords(),
                offered,
                before == null ? "" : spelt(before, offered),
                before == null ? null : before.given() ? spelt(before, offered) : "",
                changed,
                changed && isUnread(slot, before));
    }

    /** Finding out means writing the trial down twice, so it is done only for the control in the user's hand. */
    private boolean isUnread(Slot slot, @Nullable Slot before) {
        if (before == null || before.value().isEmpty() || !lastMoved.equals(Optional.of(slot.path()))) {
            return false;
        }
        Variation both = new Variation(slot.path(), slot, List.of(before.shown(), slot.shown()));
        return !UnreadPaths.notes(new Grid(List.of(both)), scenario).isEmpty();
    }

    private static String label(Slot slot, Place place) {
        List<Slot.Segment> path = slot.segments();
        return path.subList(Math.min(place.segmentsSaid(), path.size() - 1), path.size()).stream()
                .map(segment -> segment.name().text())
                .collect(joining("."));
    }

    /** As the stops spell it, so that the page need not know that {@code yes} is {@code true}. */
    private static String spelt(Slot slot, List<String> offered) {
        return offered.stream()
                .filter(stop -> Steps.same(slot, stop, slot.shown()))
                .findFirst()
                .orElse(slot.shown());
    }
}
