package fulcrum.analysis;

import fulcrum.analysis.strong.StrongPlay;
import fulcrum.game.Scenario;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.scenario.Change;
import fulcrum.scenario.Field;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Node;
import java.util.List;
import java.util.stream.Stream;

/** What every result about a scenario starts with. */
public final class Results {
    private Results() {}

    /** With the scenario's title, its slips as notes, and its provenance. */
    public static Result.Builder about(Scenario scenario, Provenance.Basis basis) {
        return about(scenario, basis, List.of());
    }

    /** The same, for a result in which the scenario's own values of these fields need not have been played. */
    public static Result.Builder about(Scenario scenario, Provenance.Basis basis, List<Field<?>> varied) {
        Stream<Provenance.Source> sheets = scenario.rosters().all().stream()
                .map(roster -> new Provenance.Source(
                        roster.sheet().file(), roster.sheet().text()));
        List<Provenance.Source> sources = Stream.concat(
                        Stream.concat(
                                        scenario.sources().stream(),
                                        scenario.rulesFile().stream()
                                                .flatMap(unused -> scenario.game().sources().stream()))
                                .map(source -> new Provenance.Source(source.name(), source.text())),
                        sheets)
                .toList();
        List<String> changes = scenario.changes().stream().map(Change::toString).toList();
        List<Provenance.Ruling> rulings = scenario.game().settings().stream()
                .filter(Field::isRuling)
                .map(ruling -> varied.contains(ruling)
                        ? new Provenance.Ruling(ruling.name(), "varied", false)
                        : inForce(scenario, ruling))
                .toList();
        return Result.titled(scenario.title())
                .notes(scenario.notes().stream().map(Mistake::toString).toList())
                .notes(StrongPlay.notes(scenario))
                .provenance(new Provenance(basis, sources, changes, rulings));
    }

    private static Provenance.Ruling inForce(Scenario scenario, Field<?> ruling) {
        boolean changed = !scenario.rules()
                .find(ruling)
                .equals(FormValues.empty(scenario.rules().at()).find(ruling));
        String value = scenario.rules()
                .typed(ruling)
                .filter(typed -> changed)
                .map(Node::shown)
                .orElse(ruling.defaultWords());
        return new Provenance.Ruling(ruling.name(), value, changed);
    }
}
