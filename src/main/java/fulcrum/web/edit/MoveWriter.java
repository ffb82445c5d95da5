package fulcrum.web.edit;

import fulcrum.analysis.variant.Steps;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Rewrite;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the controls' values into the typed text. One that cannot be written does not hold up the others. */
final class MoveWriter {
    /** @param unwritten why each move that is not in the text is not, by its path */
    record Written(Source source, Map<String, String> unwritten) {}

    private MoveWriter() {}

    static Written write(Source typed, List<Move> moves) {
        Map<String, String> unwritten = new LinkedHashMap<>();
        Optional<Scenario> base = moves.isEmpty() ? Optional.empty() : sound(typed);
        if (base.isEmpty()) {
            moves.forEach(move -> unwritten.put(move.path(), "It will be written once there are no mistakes."));
            return new Written(typed, unwritten);
        }
        Map<String, Slot> slots = Values.byPath(base.get());
        Source text = typed;
        // Values are left out first, since that is checked by reading the scenario, which a new value may break.
        for (Move move : moves.stream()
                .sorted(Comparator.comparing(move -> !move.value().isBlank()))
                .toList()) {
            try {
                text = write(text, move, slots, moves);
            } catch (InvalidScenario invalid) {
                unwritten.put(
                        move.path(),
                        "In " + Words.quoted(move.value()) + ", "
                                + invalid.mistakes().stream()
                                        .map(Mistake::message)
                                        .collect(Collectors.joining(" ")));
            } catch (Refusal refusal) {
                unwritten.put(move.path(), String.valueOf(refusal.getMessage()));
            }
        }
        return new Written(text, unwritten);
    }

    /** A control that is back where it began writes nothing, unless the setting that it would follow has moved. */
    private static Source write(Source text, Move move, Map<String, Slot> slots, List<Move> all) {
        Slot slot = slots.get(move.path());
        if (slot == null) {
            throw new Refusal("The scenario has no such value now.");
        }
        if (move.over() != null && slot.given() && !Steps.same(slot, move.over(), slot.shown())) {
            return text;
        }
        if (move.value().isBlank()) {
            return slot.given() ? without(text, slot) : text;
        }
        boolean led = slot.field().follows().stream()
                .anyMatch(setting -> all.stream().anyMatch(other -> other.path().equals("rules." + setting.name())));
        return led || !Steps.same(slot, move.value(), slot.shown())
                ? Rewrite.of(text, Change.of(slot, move.value()))
                : text;
    }

    /** The maps around the value go too, if that leaves them empty and nothing needs them. */
    private static Source without(Source text, Slot slot) {
        List<Slot.Segment> path = slot.segments();
        Source shorter = Rewrite.without(text, path)
                .orElseThrow(() -> new Refusal(
                        "It cannot be left out from here. Type a value, or delete it in the file that gives it."));
        Map<String, String> values = values(shorter);
        if (!values.containsKey(slot.path())) {
            throw new Refusal("It needs a value.");
        }
        for (int depth = path.size() - 1; depth > 0 && isEmpty(shorter, path.subList(0, depth)); depth--) {
            shorter = Rewrite.without(shorter, path.subList(0, depth))
                    .filter(shortest -> values(shortest).equals(values))
                    .orElse(shorter);
        }
        return shorter;
    }

    private static boolean isEmpty(Source text, List<Slot.Segment> map) {
        String prefix = map.stream().map(segment -> segment.name().text() + ".").collect(Collectors.joining());
        return Scenario.read(text).slots().stream()
                .noneMatch(slot -> slot.given() && slot.path().startsWith(prefix));
    }

    /** By path; none if the text has mistakes. */
    private static Map<String, String> values(Source text) {
        Map<String, String> values = new LinkedHashMap<>();
        sound(text).ifPresent(scenario -> scenario.slots().forEach(slot -> values.put(slot.path(), slot.shown())));
        return values;
    }

    static Optional<Scenario> sound(Source text) {
        try {
            return Optional.of(Scenario.read(text));
        } catch (InvalidScenario mistaken) {
            return Optional.empty();
        }
    }
}
