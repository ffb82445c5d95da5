package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Document;
import fulcrum.scenario.Draft;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Node;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A scenario as it was typed, with what it includes and its overrides, before anything in it is looked up.
 *
 * @param sources the file, then those that it includes
 * @param changes the overrides that it has had since it was read
 */
record ScenarioFile(Format format, Rosters rosters, Document document, List<Source> sources, List<Change> changes) {
    /** A rules file stands for the scenario that plays it alone. */
    static ScenarioFile read(Source source, Map<String, Supplier<Game>> games, Mistakes mistakes) {
        Optional<Game> alone = GameReader.reads(source.name()) ? Optional.of(Games.read(source)) : Optional.empty();
        Draft draft = Draft.of(alone.map(Games::alone).orElse(source), mistakes);
        Format format = new Format(alone.orElseGet(() -> game(draft, source, games)));
        Rosters rosters = new Rosters(format, draft, mistakes);
        Draft whole = new Draft(rosters.root(), draft.sources());
        Node.Mapping root =
                format.game().givenSections().map(whole::over).orElse(whole).root();
        return new ScenarioFile(
                format, rosters, Document.read(format.form(), root, mistakes), draft.sources(), List.of());
    }

    private static Game game(Draft draft, Source source, Map<String, Supplier<Game>> games) {
        Node named = draft.root()
                .find("game")
                .orElseThrow(() -> new InvalidScenario(
                        new Location(source.name(), 1, 1),
                        "a scenario must say which game it is. Add `game:` and your rules file, or one of "
                                + Words.listed(games.keySet()) + "."));
        if (GameReader.reads(named.shown())) {
            return Games.read(rulesFile(named, draft));
        }
        try {
            return Games.among(games, named.shown());
        } catch (Refusal unknown) {
            throw new InvalidScenario(named.at(), String.valueOf(unknown.getMessage()));
        }
    }

    /** The path starts from the folder of the file that names it, which may be an included one. */
    private static Source rulesFile(Node named, Draft draft) {
        try {
            return draft.sourceOf(named.at()).beside(named.shown());
        } catch (Refusal unreadable) {
            throw new InvalidScenario(named.at(), "cannot read the rules: " + unreadable.getMessage());
        }
    }

    /** @param changed the document with these overrides made */
    ScenarioFile with(Document changed, List<Change> overrides) {
        List<Change> all = Stream.concat(changes.stream(), overrides.stream()).toList();
        return new ScenarioFile(format, rosters, changed, sources, all);
    }

    /** What a command is given to read it: its file, or the rules file that it plays alone. */
    String name() {
        String name = sources.get(0).name();
        return format.game().sources().stream()
                .map(Source::name)
                .filter(rules -> name.equals(rules + Games.ALONE))
                .findFirst()
                .orElse(name);
    }

    Node entry(Actor character) {
        Node.Mapping all = characters();
        return all.find(character.entry().key()).orElse(new Node.Mapping(List.of(), all.at()));
    }

    Node.Mapping characters() {
        return Rosters.section(document.root(), format.characters);
    }

    Node.Mapping teams() {
        return Rosters.section(document.root(), Format.TEAMS);
    }

    List<Node> conflicts() {
        return document.values().typed(format.conflicts).orElseThrow().asList();
    }
}
