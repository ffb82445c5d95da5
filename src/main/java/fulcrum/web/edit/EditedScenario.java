package fulcrum.web.edit;

import fulcrum.analysis.saved.Saved;
import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario as it now stands: the typed text, with the moved controls written into it. It may have mistakes. */
public final class EditedScenario {
    private final Folder folder;
    private final Edits edits;
    private final MoveWriter.Written written;

    public EditedScenario(Folder folder, Edits edits) {
        this.folder = folder;
        this.edits = edits;
        this.written =
                MoveWriter.write(folder.source(edits.original().name(), edits.typed(), edits.rules()), edits.moves());
    }

    public Optional<String> lastMoved() {
        return edits.moves().stream().map(Move::path).reduce((earlier, later) -> later);
    }

    public Source source() {
        return written.source();
    }

    /** What the page calls a file that this scenario reads. */
    public String nameOf(String file) {
        return folder.nameOf(file);
    }

    /** Why each control's value that is not in the text is not, by its path. */
    public Map<String, String> unwritten() {
        return written.unwritten();
    }

    /** Whether the typed text can be read, without which no control's value can be written into it. */
    public boolean takesMoves() {
        return MoveWriter.sound(source().edited(edits.typed())).isPresent();
    }

    /** What the text says. Throws {@link InvalidScenario} unless it is sound. */
    public Scenario scenario() {
        Scenario scenario = Scenario.read(source());
        Saved.check(scenario);
        return scenario;
    }

    /** Refused while a control shows a value that the text lacks, since the figures would seem to be of that value. */
    public Scenario playable() {
        Scenario scenario = scenario();
        if (!unwritten().isEmpty()) {
            throw new Refusal("Correct or discard " + Words.listed(unwritten().keySet()) + " first.");
        }
        return scenario;
    }

    /** As it was opened or last saved, if it was sound then. */
    public Optional<Scenario> saved() {
        return MoveWriter.sound(source().edited(edits.original().text()));
    }

    public Snapshot snapshot() {
        Scenario now = playable();
        return new Snapshot(
                now.yaml(),
                now.game().sources().stream()
                        .filter(rules -> now.rulesFile().isPresent() && !Games.isShipped(rules.name()))
                        .map(rules -> new EditedRules(nameOf(rules.name()), rules.text()))
                        .toList());
    }

    /** The scenario, and every file that it reads, by their paths from the folder. */
    public Map<String, byte[]> files() {
        playable();
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(edits.original().name(), source().text().getBytes(StandardCharsets.UTF_8));
        Scenario.read(source().watched(file -> files.put(nameOf(file.name()), file.content())));
        return files;
    }

    /** How the command line can play what is here. */
    public Invocation invocation() {
        Scenario now = playable();
        if (!edits.rules().isEmpty()) {
            return Invocation.impossible(now);
        }
        return invocation(now);
    }

    /** A command that holds what is here against a baseline, if the two differ, and only in values. */
    public Optional<String> comparison(Scenario baseline) {
        return edits.rules().isEmpty()
                ? Invocation.variant(baseline, playable())
                        .map(variant -> invocation(baseline).command("compare", List.of("--with", variant)))
                : Optional.empty();
    }

    private Invocation invocation(Scenario now) {
        Original original = edits.original();
        boolean reachable = original.game() != null || folder.holds(original.name(), original.text());
        return saved().filter(saved -> reachable)
                .flatMap(saved -> Invocation.overriding(original, saved, now))
                .orElseGet(() -> Invocation.spelledOut(now));
    }
}
