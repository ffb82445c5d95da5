package fulcrum.web.edit;

import fulcrum.analysis.variant.Variant;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Change;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;
import fulcrum.spreadsheet.Roster;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scenario, and the words by which the command line plays the same one.
 *
 * @param before shell text that supplies whatever no file holds
 * @param arguments shell text for the files, and the changes to lay over them
 * @param after shell text that ends the line
 */
public record Invocation(Scenario scenario, String before, List<String> arguments, String after) {
    /** A pipe leaves no file behind, so a line can be run any number of times, and in any folder. */
    private static final String PIPE = "/dev/stdin";

    /** The saved scenario with overrides, if any can turn it into this one. */
    static Optional<Invocation> overriding(Original original, Scenario saved, Scenario now) {
        List<String> changes = changes(saved, now);
        Scenario overridden;
        try {
            overridden = saved.set(changes.toArray(String[]::new));
        } catch (Refusal beyondOverrides) {
            return Optional.empty();
        }
        String game = original.game();
        List<String> arguments = new ArrayList<>(List.of(game == null ? file(saved) : PIPE));
        changes.forEach(change -> arguments.addAll(List.of("--set", change)));
        String input = game == null ? "" : ShellLine.of(List.of("init", game, "--example", stem(original))) + " | ";
        return same(overridden, now)
                ? Optional.of(new Invocation(overridden, input, quoted(arguments), ""))
                : Optional.empty();
    }

    /** The changes from the baseline, as {@code compare} takes them, if they are all that differs. */
    static Optional<String> variant(Scenario baseline, Scenario now) {
        String variant = String.join(", ", changes(baseline, now));
        if (variant.isEmpty() || !basis(baseline).equals(basis(now))) {
            return Optional.empty();
        }
        try {
            return same(baseline.with(Variant.parse(baseline, variant).changes()), now)
                    ? Optional.of(variant)
                    : Optional.empty();
        } catch (Refusal beyondOverrides) {
            return Optional.empty();
        }
    }

    /** All the variants of a comparison are played alike. */
    private static List<Optional<Long>> basis(Scenario scenario) {
        return List.of(scenario.find(Format.TRIALS), scenario.find(Format.SEED));
    }

    /** Whether they play the same trials. */
    private static boolean same(Scenario one, Scenario other) {
        return gist(one).equals(gist(other));
    }

    private static List<String> changes(Scenario before, Scenario now) {
        return Values.changed(now, before).stream()
                .map(slot -> Values.briefPath(slot) + "=" + slot.shown())
                .toList();
    }

    /** The command carries the whole scenario, with what it includes. */
    static Invocation spelledOut(Scenario now) {
        // A pipe is in no folder, so it must give the whole path to its rules.
        String text = now.rulesFile()
                .map(rules -> Path.of(rules.name()).toAbsolutePath().toString())
                .map(path -> new Node.Text(path, Location.of(path)).yaml())
                .map(path -> now.with(List.of(Change.put(List.of(Format.GAME.name()), path))))
                .orElse(now)
                .yaml();
        return new Invocation(now, "printf %s " + ShellLine.quoted(text) + " | ", List.of(PIPE), "");
    }

    public String command(String verb, List<String> options) {
        return before
                + Stream.of(List.of(ShellLine.of(List.of(verb))), arguments, quoted(options))
                        .flatMap(List::stream)
                        .collect(Collectors.joining(" "))
                + after;
    }

    /** Whether a file holds the scenario and its rules, but for the changes among the arguments. */
    public boolean readsAFile() {
        return before.isEmpty();
    }

    private static List<String> quoted(List<String> words) {
        return words.stream().map(ShellLine::quoted).toList();
    }

    private static String file(Scenario scenario) {
        String name = scenario.sources().get(0).name();
        return name.startsWith("-") ? "./" + name : name;
    }

    private static String stem(Original original) {
        return original.name().replaceFirst("\\.[^.]*$", "");
    }

    /** The rules and the rosters are here since no override can change them. */
    private static List<String> gist(Scenario scenario) {
        return Stream.of(
                        scenario.slots().stream().map(slot -> slot.path() + "=" + slot.shown()),
                        Draft.ANALYSES.stream()
                                .map(analysis ->
                                        scenario.saved(analysis).map(Node::yaml).orElse("")),
                        scenario.game().sources().stream().map(Source::text),
                        scenario.rosters().all().stream().flatMap(Invocation::gist))
                .flatMap(part -> part)
                .toList();
    }

    private static Stream<String> gist(Roster roster) {
        return roster.entries().stream()
                .map(row -> roster.name().text()
                        + roster.labels()
                        + row.name().text()
                        + row.values().yaml());
    }
}
