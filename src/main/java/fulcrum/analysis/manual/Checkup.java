package fulcrum.analysis.manual;

import fulcrum.analysis.Results;
import fulcrum.analysis.saved.Saved;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Cell;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.rules.RulesGame;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Mistakes;
import java.util.List;

/** The answer for a file with no mistakes. One that has any is refused when it is read. */
public final class Checkup {
    private Checkup() {}

    public static Result of(Scenario scenario) {
        Saved.check(scenario);
        // Some limits are met only when the trial is written down and made ready to play. Inspecting rules does that.
        if (!(scenario.game() instanceof RulesGame)) {
            Sampler.of(scenario.compile(Play.AS_WRITTEN).program());
        }
        Mistakes found = new Mistakes();
        List<Mistake> slips = scenario.notes();
        slips.forEach(found::add);
        scenario.game().inspect(scenario, found);
        List<Mistake> notes = found.list();
        ResultTable.Builder data = ResultTable.titled("Notes", "location", "note");
        notes.forEach(note -> data.row(Cell.text(note.at().toString()), Cell.text(note.message())));
        return Results.about(scenario, new Provenance.Unmeasured())
                .notes(notes.stream()
                        .filter(note -> !slips.contains(note))
                        .map(Mistake::toString)
                        .toList())
                .lead("No mistakes" + (notes.isEmpty() ? "" : ", and " + Numbers.count(notes.size(), "note"))
                        + ". A trial of "
                        + scenario.game().title() + " plays " + Numbers.count(scenario.conflictsPlanned(), "conflict")
                        + " with " + Numbers.count(scenario.cast().size(), "character") + ".")
                .build(data.build());
    }
}
