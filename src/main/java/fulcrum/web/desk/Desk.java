package fulcrum.web.desk;

import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.variant.Steps;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Rewrite;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario as it now stands: the typed text, with the moved controls written into it. It may have mistakes. */
public final class Desk {
    private final Folder folder;
    private final Original original;
    private final Source source;
    private final Optional<String> lastMoved;

    /** Refuses a control's value that cannot be written into the text. */
    public Desk(Folder folder, Edits edits) {
        this.folder = folder;
        original = edits.original();
        Source text = folder.source(original.name(), edits.typed());
        if (!edits.moved().isEmpty()) {
            for (Change change : changes(Scenario.read(text), edits.moved())) {
                text = Rewrite.of(text, change);
            }
        }
        source = text;
        lastMoved = edits.moved().keySet().stream().reduce((earlier, later) -> later);
    }

    /** A control that is back where it began writes nothing, unless the setting that it would follow has moved. */
    private static List<Change> changes(Scenario typed, Map<String, String> moved) {
        Map<String, Slot> slots = Values.byPath(typed);
        List<Change> changes = new ArrayList<>();
        moved.forEach((path, value) -> {
            Slot slot = slots.get(path);
            if (slot == null) {
                throw new Refusal("There is no path " + Words.quoted(path) + ".");
            }
            boolean led =
                    slot.field().follows().stream().anyMatch(setting -> moved.containsKey("rules." + setting.name()));
            if (!value.isBlank() && (led || !Steps.same(slot, value, slot.shown()))) {
                changes.add(Change.of(slot, value));
            }
        });
        return changes;
    }

    public Optional<String> lastMoved() {
        return lastMoved;
    }

    public Source source() {
        return source;
    }

    /** Throws {@link InvalidScenario} unless it is sound. */
    public Scenario scenario() {
        Scenario scenario = Scenario.read(source);
        Saved.check(scenario);
        return scenario;
    }

    /** As it was opened or last saved, if it was sound then. */
    public Optional<Scenario> saved() {
        try {
            return Optional.of(Scenario.read(source.edited(original.text())));
        } catch (InvalidScenario mistaken) {
            return Optional.empty();
        }
    }

    /** How the command line can play what is here. */
    public Recipe recipe() {
        Scenario now = scenario();
        boolean reachable = original.game() != null || folder.holds(original.name(), original.text());
        return saved().filter(saved -> reachable)
                .flatMap(saved -> Recipe.overriding(original, saved, now))
                .orElseGet(() -> Recipe.onceSaved(now));
    }

    /** Saves over the file that was opened. */
    public Original save() {
        if (original.game() != null) {
            throw new Refusal("A shipped scenario is saved as a file of your own. Give it a name.");
        }
        folder.replace(original.name(), original.text(), source.text());
        return new Original(original.name(), source.text(), null);
    }

    public Original saveAs(String name) {
        folder.create(name, source.text());
        return new Original(name, source.text(), null);
    }
}
