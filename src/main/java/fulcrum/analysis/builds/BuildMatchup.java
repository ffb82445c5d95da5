package fulcrum.analysis.builds;

import fulcrum.analysis.Effort;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Creation;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Where builds are tried: each takes one character's place.
 *
 * @param rival whose place the other builds take; with none, the opposition stays as the file wrote it
 * @param metric a rate that a build wants high
 */
public record BuildMatchup(
        Scenario scenario, Actor character, Optional<Actor> rival, Creation creation, Measured metric) {
    /** A build, and the build that it meets, unless it meets the file's own opposition. */
    public record Bout(Build build, Optional<Build> opponent) {}

    /** Against other builds if the character has one opponent and no allies, and a copy could take the opponent's place. */
    public static BuildMatchup of(Scenario scenario, Actor character) {
        BuildMatchup asWritten = againstTheFile(scenario, character);
        List<Actor> others = scenario.cast().stream()
                .filter(other -> !other.equals(character))
                .toList();
        if (others.size() != 1
                || !Alliances.around(scenario, character).theirs().equals(others)) {
            return asWritten;
        }
        return ScenarioEdits.twinned(scenario, character, others.get(0))
                .map(twins -> new BuildMatchup(
                        twins, character, Optional.of(others.get(0)), asWritten.creation, asWritten.metric))
                .orElse(asWritten);
    }

    public static BuildMatchup againstTheFile(Scenario scenario, Actor character) {
        Creation creation = scenario.game()
                .creation(scenario, character)
                .orElseThrow(() -> new Refusal(scenario.game().title() + " has no rules for making a character."
                        + (scenario.game().sources().isEmpty()
                                ? ""
                                : " Add a `build:` to its rules file, with a line such as `might in 1..5` for each"
                                        + " field that a player chooses.")));
        return new BuildMatchup(
                scenario,
                character,
                Optional.empty(),
                creation,
                new Measured(character.entry().text(), Gauge.SCORE));
    }

    public BuildMatchup judgedBy(String name) {
        Measured wanted = scenario.metric(name);
        if (!wanted.gauge().rate()) {
            throw new Refusal("Builds are ranked by a rate, such as a score or a measure that is a condition. "
                    + Words.quoted(wanted.name()) + " is an amount.");
        }
        return new BuildMatchup(scenario, character, rival, creation, wanted);
    }

    /** The same matchup, with something else in its scenario changed. */
    public BuildMatchup with(UnaryOperator<Scenario> change) {
        return new BuildMatchup(change.apply(scenario), character, rival, creation, metric);
    }

    public List<Build> builds() {
        return Build.all(creation);
    }

    /** What a build meets in this field. */
    List<Optional<Build>> opponents(List<Build> field) {
        return rival.isEmpty()
                ? List.of(Optional.empty())
                : field.stream().map(Optional::of).toList();
    }

    List<Estimate> play(List<Bout> bouts, Effort effort) {
        return new Bouts(this).play(bouts, effort);
    }
}
