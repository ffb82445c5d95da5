package fulcrum.web.desk;

import static java.util.stream.Collectors.joining;

import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario, and the words by which the command line plays the same one.
 *
 * @param preparation the lines that must come before the command
 * @param arguments the file, and the changes to lay over it
 */
public record Recipe(Scenario scenario, List<String> preparation, List<String> arguments) {
    /** The saved scenario with overrides, if any can turn it into this one. */
    static Optional<Recipe> overriding(Original original, Scenario saved, Scenario now) {
        List<String> changes = Values.changed(now, saved).stream()
                .map(slot -> Values.briefPath(slot) + "=" + slot.shown())
                .toList();
        Scenario overridden;
        try {
            overridden = saved.set(changes.toArray(String[]::new));
        } catch (Refusal beyondOverrides) {
            return Optional.empty();
        }
        String game = original.game();
        List<String> arguments = new ArrayList<>(List.of(game == null ? file(now) : original.name()));
        changes.forEach(change -> arguments.addAll(List.of("--set", change)));
        List<String> preparation = game == null
                ? List.of()
                : List.of(ShellLine.of(List.of("init", game, original.name(), "--example", stem(original))) + " &&");
        return gist(overridden).equals(gist(now))
                ? Optional.of(new Recipe(overridden, preparation, arguments))
                : Optional.empty();
    }

    static Recipe onceSaved(Scenario now) {
        return new Recipe(now, List.of("# Save the scenario first."), List.of(file(now)));
    }

    public String command(String verb, List<String> options) {
        List<String> words = Stream.of(List.of(verb), arguments, options)
                .flatMap(List::stream)
                .toList();
        return Stream.concat(preparation.stream(), Stream.of(ShellLine.of(words)))
                .collect(joining("\n"));
    }

    private static String file(Scenario scenario) {
        String name = scenario.sources().get(0).name();
        return name.startsWith("-") ? "./" + name : name;
    }

    private static String stem(Original original) {
        return original.name().replaceFirst("\\.[^.]*$", "");
    }

    private static List<String> gist(Scenario scenario) {
        return Stream.concat(
                        scenario.slots().stream().map(slot -> slot.path() + "=" + slot.shown()),
                        Draft.ANALYSES.stream()
                                .map(analysis ->
                                        scenario.saved(analysis).map(Node::yaml).orElse("")))
                .toList();
    }
}
