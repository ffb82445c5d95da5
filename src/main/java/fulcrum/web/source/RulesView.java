package fulcrum.web.source;

import fulcrum.game.Games;
import fulcrum.web.edit.EditedScenario;
import fulcrum.web.edit.NamedRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's rules, as the editor needs them.
 *
 * @param files the one that the scenario names, then the one that it extends, and so on. None if it names none.
 */
public record RulesView(List<File> files, List<Glossary.Term> terms) {
    /** @param shipped the name of its game, if it ships with Fulcrum and so cannot be edited */
    public record File(String name, String text, @Nullable String shipped) {}

    public static RulesView of(EditedScenario edited) {
        return NamedRules.of(edited.source())
                .map(book -> new RulesView(
                        book.sources().stream()
                                .map(file -> new File(
                                        edited.nameOf(file.name()),
                                        file.text(),
                                        Games.shippedName(file).orElse(null)))
                                .toList(),
                        Glossary.of(book)))
                .orElseGet(() -> new RulesView(List.of(), List.of()));
    }
}
