package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.Examination;
import fulcrum.analysis.audit.Symptom;
import fulcrum.analysis.tournament.Standings;
import fulcrum.analysis.tournament.TournamentReport;
import fulcrum.game.Camps;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A result that comes from how a side plays, and not from its characters or the rules. */
public final class Outplayed implements Detector {
    private static final double LARGE_GAIN = 0.1;

    @Override
    public String name() {
        return "outplayed";
    }

    @Override
    public List<Diagnosis> examine(Examination examination) {
        if (examination.scenario().game().decisions().isEmpty()) {
            return List.of();
        }
        return examination.tournament().map(Outplayed::diagnose).orElse(List.of());
    }

    private static List<Diagnosis> diagnose(TournamentReport report) {
        Standings standings = report.standings();
        Camps camps = report.tournament().camps();
        int ours = strategyOf(camps, standings);
        int theirs = strategyOf(camps.flipped(), standings);
        if (ours < 0 || theirs < 0) {
            return List.of();
        }
        List<Diagnosis> doubts = Stream.of(
                        better(camps, ours, report, strategy -> standings.asFirstSide(strategy, theirs)),
                        better(camps.flipped(), theirs, report, strategy -> standings.asSecondSide(strategy, ours)))
                .flatMap(Optional::stream)
                .toList();
        return doubts.isEmpty()
                ? List.of(Diagnosis.sound(
                        "Neither side would gain ten points by changing to another of these strategies."))
                : doubts;
    }

    /** Nothing, if the side surely has no such strategy. */
    private static Optional<Diagnosis> better(
            Camps side, int written, TournamentReport report, IntFunction<Estimate> score) {
        Standings standings = report.standings();
        int best = standings
                .all()
                .boxed()
                .max(Comparator.comparingDouble(one -> score.apply(one).value()))
                .orElseThrow();
        Symptom gain = Symptom.over(LARGE_GAIN, score.apply(best).minus(score.apply(written)));
        if (best == written || gain.absent()) {
            return Optional.empty();
        }
        String change = standings.names().get(best) + " instead of "
                + standings.names().get(written) + " takes " + side.name() + " from "
                + Numbers.rate(score.apply(written)) + " to " + Numbers.rate(score.apply(best)) + ".";
        if (!gain.present()) {
            return Optional.of(Diagnosis.tooClose("playing " + change));
        }
        String sentence =
                "The result rests on a strategy, so look at that before you change a character. Playing " + change;
        return Optional.of(Diagnosis.of(Severity.WARNING, sentence)
                .showing(report.heatMap().asDetail())
                .shownAgainBy("tournament"));
    }

    /** Its place in the tournament, or -1 unless the whole side plays one of its strategies. */
    private static int strategyOf(Camps side, Standings standings) {
        List<String> played = side.ours().stream()
                .map(actor -> actor.isOptimal() ? "" : actor.strategy().name())
                .distinct()
                .toList();
        return played.size() == 1 ? standings.names().indexOf(played.get(0)) : -1;
    }
}
