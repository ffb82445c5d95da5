package fulcrum.web.edit;

import com.google.common.base.Suppliers;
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
import java.util.function.Supplier;

/** A scenario as it now stands: the typed text, with the moved controls written into it. It may have mistakes. */
public final class EditedScenario {
    private final Folder folder;
    private final Edits edits;
    private final MoveWriter.Written written;

    /** Each reading parses and checks the rules, so it is done once. */
    private final Supplier<Scenario> scenario = Suppliers.memoize(this::read);

    private final Supplier<Optional<Scenario>> saved = Suppliers.memoize(this::readSaved);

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

    /** A message, with each file that starts a line called as the page calls it. */
    public String shortened(String message) {
        return folder.shortened(message);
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
        return scenario.get();
    }

    private Scenario read() {
        Scenario read = Scenario.read(source());
        Saved.check(read);
        return read;
    }

    /** Refused while a control shows a value that the text lacks, since the figures would seem to be of that value. */
    public Scenario playable() {
        Scenario sound = scenario();
        if (!unwritten().isEmpty()) {
            throw new Refusal("Correct or discard " + Words.listed(unwritten().keySet()) + " first.");
        }
        return sound;
    }

    /** As it was opened or last saved, if it was sound then. */
    public Optional<Scenario> saved() {
        return saved.get();
    }

    private Optional<Scenario> readSaved() {
        String text = edits.original().text();
        return text.equals(source().text()) ? Optional.of(scenario()) : MoveWriter.sound(source().edited(text));
    }

    public Snapshot snapshot() {
        return snapshot(playable());
    }

    private Snapshot snapshot(Scenario now) {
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
        return overriding(now)
                .orElseGet(() -> edits.rules().isEmpty() && now.rosters().all().isEmpty()
                        ? Invocation.spelledOut(now)
                        : new TemporaryFiles(folder).add("now", now).playing(now));
    }

    /** A command that holds what is here against a baseline, unless the two are the same. */
    public Optional<String> comparison(Scenario baseline, long trials, long seed) {
        Scenario now = playable();
        if (snapshot(baseline).equals(snapshot(now))) {
            return Optional.empty();
        }
        return Invocation.variant(baseline, now)
                .flatMap(variant ->
                        overriding(baseline).map(base -> base.command("compare", List.of("--with", variant))))
                .or(() -> Optional.of(new TemporaryFiles(folder)
                        .add("baseline", baseline)
                        .add("now", now)
                        .playing(now)
                        .command(
                                "compare",
                                List.of("--trials", String.valueOf(trials), "--seed", String.valueOf(seed)))));
    }

    /** The headings of a sheet in the folder that mean no field of a character. None while there are mistakes. */
    public List<String> unknownHeadings(String sheet) {
        try {
            return scenario().rosters().unknownHeadings(source().bytesBeside(sheet));
        } catch (Refusal toldOnceItIsARoster) {
            return List.of();
        }
    }

    private Optional<Invocation> overriding(Scenario now) {
        Original original = edits.original();
        boolean reachable = original.game() == null
                ? folder.holds(original.name(), original.text())
                : Games.names().contains(original.game());
        return reachable && edits.rules().isEmpty()
                ? saved().flatMap(before -> Invocation.overriding(original, before, now))
                : Optional.empty();
    }
}
