package fulcrum.web.edit;

import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Mistakes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A command that writes scenarios, with their rules and sheets, to a temporary folder, and removes it afterwards. */
final class TemporaryFiles {
    private final Folder folder;
    private final Set<String> steps = new LinkedHashSet<>(List.of("d=$(mktemp -d)", "trap 'rm -r \"$d\"' EXIT"));
    private final List<String> scenarios = new ArrayList<>();

    TemporaryFiles(Folder folder) {
        this.folder = folder;
    }

    /** Each scenario has a subfolder, since two may give one name to different rules. */
    TemporaryFiles add(String name, Scenario scenario) {
        Draft draft = Draft.of(scenario.sources().get(0), new Mistakes());
        // Otherwise the result would be headed by the temporary file's path.
        String title = draft.root().find("title").isPresent() ? "" : "title: " + name + "\n";
        scenarios.add(write(name + "/" + name + ".yaml", title + draft.yaml()));
        scenario.game().sources().stream()
                .filter(rules -> !Games.isShipped(rules.name()))
                .forEach(rules -> write(name + "/" + folder.nameOf(rules.name()), rules.text()));
        scenario.rosters().all().stream()
                .map(roster -> roster.sheet().file())
                .forEach(sheet ->
                        steps.add("cp -- " + ShellLine.quoted(sheet) + " " + place(name + "/" + folder.nameOf(sheet))));
        return this;
    }

    /** In a subshell, so that the user's own shell gets neither the variable nor the trap. */
    Invocation playing(Scenario scenario) {
        return new Invocation(scenario, "(" + String.join(" && ", steps) + " && ", List.copyOf(scenarios), ")");
    }

    private String write(String path, String text) {
        String file = place(path);
        steps.add("printf %s " + ShellLine.quoted(text) + " > " + file);
        return file;
    }

    private String place(String path) {
        steps.add("mkdir -p " + inside(path.substring(0, path.lastIndexOf('/'))));
        return inside(path);
    }

    private static String inside(String path) {
        return "\"$d\"/" + ShellLine.quoted(path);
    }
}
