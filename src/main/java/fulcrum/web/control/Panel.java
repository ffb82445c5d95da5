package fulcrum.web.control;

import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.variant.Headline;
import fulcrum.game.Actor;
import fulcrum.game.GameReader;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Source;
import fulcrum.web.edit.EditedScenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the editor and the controls show.
 *
 * @param text with the moved controls written into it
 * @param unwritten why each control's value that is not in that text is not, by its path
 * @param takesMoves whether the controls can be used. A mistake that one of them made can be put right with it.
 * @param slips what is legal, but probably not meant
 * @param reading absent while there are mistakes
 */
public record Panel(
        String text,
        Map<String, String> unwritten,
        boolean takesMoves,
        List<Remark> mistakes,
        List<Remark> slips,
        @Nullable Reading reading) {
    private static final int MOST_REMARKS = 50;

    /**
     * The line and column count from 1, and are 0 for a remark on a file with no tab, which the message then names.
     *
     * @param rules the rules file that it is on, if it is not on the scenario
     */
    public record Remark(
            int line, int column, String message, @Nullable String rules) {}

    /**
     * What a sound scenario says.
     *
     * @param differences from the saved file that no control shows; absent if that file has mistakes
     * @param aim the target to tune for, unless the file has targets of its own
     */
    public record Reading(
            String title,
            String game,
            List<Control.Group> groups,
            @Nullable List<Differences.Difference> differences,
            List<String> metrics,
            String headline,
            String aim,
            List<String> cast,
            List<String> rosters) {}

    public static Panel of(EditedScenario edited) {
        Source source = edited.source();
        try {
            Scenario scenario = edited.scenario();
            return new Panel(
                    source.text(),
                    edited.unwritten(),
                    true,
                    List.of(),
                    remarks(scenario.notes(), edited),
                    reading(scenario, edited));
        } catch (InvalidScenario invalid) {
            return new Panel(
                    source.text(),
                    edited.unwritten(),
                    edited.takesMoves(),
                    remarks(invalid.mistakes(), edited),
                    List.of(),
                    null);
        }
    }

    private static Reading reading(Scenario scenario, EditedScenario edited) {
        String headline = Headline.of(scenario).name();
        Optional<Scenario> saved = edited.saved();
        List<Control.Group> groups = Controls.of(scenario, saved.orElse(scenario), edited.lastMoved());
        Set<String> controlled = groups.stream()
                .flatMap(group -> group.controls().stream())
                .map(Control::path)
                .collect(Collectors.toSet());
        return new Reading(
                scenario.title(),
                scenario.game().title(),
                groups,
                saved.map(before -> Differences.between(before, scenario, controlled))
                        .orElse(null),
                scenario.metrics().stream().map(Measured::name).toList(),
                headline,
                Saved.tuningTargets(scenario, List.of()).isEmpty() ? headline + "=50%" : "",
                scenario.cast().stream().map(Actor::name).toList(),
                scenario.rosters().ofCharacters().stream()
                        .map(roster -> roster.name().text())
                        .toList());
    }

    private static List<Remark> remarks(List<Mistake> mistakes, EditedScenario edited) {
        return mistakes.stream()
                .limit(MOST_REMARKS)
                .map(mistake -> remark(mistake, edited))
                .toList();
    }

    private static Remark remark(Mistake mistake, EditedScenario edited) {
        Location at = mistake.at();
        if (at.file().equals(edited.source().name())) {
            return new Remark(at.line(), at.column(), mistake.message(), null);
        }
        return at.line() > 0 && GameReader.reads(at.file())
                ? new Remark(at.line(), at.column(), mistake.message(), edited.nameOf(at.file()))
                : new Remark(0, 0, edited.shortened(mistake.toString()), null);
    }
}
