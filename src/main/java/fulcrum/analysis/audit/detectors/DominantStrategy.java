package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Probe;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.options.Scarcity;
import fulcrum.analysis.tournament.Standings;
import fulcrum.analysis.tournament.TournamentReport;
import fulcrum.game.Scenario;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import java.util.List;
import java.util.Optional;

/** One strategy that is the best answer to all. It is worse if it needs no judgement. */
public final class DominantStrategy implements Detector {
    @Override
    public String name() {
        return "dominant-strategy";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        if (examination.scenario().game().decisions().isEmpty()) {
            return List.of();
        }
        return List.of(examination
                .tournament()
                .map(report -> diagnose(report, examination))
                .orElseGet(() -> Diagnosis.untested("Strategies were not compared, which takes two steady sides.")));
    }

    private static Diagnosis diagnose(TournamentReport report, Examination examination) {
        Standings standings = report.standings();
        String field = Numbers.count(standings.names().size()) + " strategies";
        int best = standings.dominant().orElse(-1);
        if (best < 0) {
            return standings.areAllAlike()
                    ? Diagnosis.untested("The choice of strategy makes no difference in this scenario.")
                    : Diagnosis.sound("None of the " + field + " is the best answer to all.");
        }
        Scenario scenario = examination.scenario();
        String name = standings.names().get(best);
        Scarcity scarcity = new Scarcity(scenario);
        Optional<String> doubt = scenario.game().options().stream()
                .flatMap(option -> scarcity.doubt(option).stream())
                .findFirst();
        if (doubt.isPresent()) {
            return Diagnosis.untested(
                    "The strategy " + name + " dominates here, but that says little of the game: " + doubt.get() + ".");
        }
        boolean mindless = scenario.strategy(name).lists().values().stream()
                .flatMap(List::stream)
                .allMatch(line -> line.condition().isEmpty());
        return Diagnosis.of(
                        mindless ? Severity.FLAW : Severity.WARNING,
                        "The strategy " + name + " is the best answer to each of the " + field + " tried"
                                + (mindless ? ", and it takes no judgement" : "") + ". It averages "
                                + Numbers.rate(standings.average(best)) + " against the others.")
                .showing(report.heatMap().asDetail())
                .shownAgainBy("tournament")
                .probedBy(new Probe(
                        "its score against its toughest rival",
                        Probe.Reads.RATE,
                        2 * standings.names().size(),
                        examination.workload(),
                        (variant, effort) -> Symptom.over(
                                0.5 - Standings.NOTICEABLE, report.tournament().worstScore(variant, name, effort))));
    }
}
