package fulcrum.analysis.match;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Format;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The mean of some metrics of one scenario, which is not made until it is played, so that the cores share the making.
 *
 * @param opposing the other side's scores, if a win or a loss that both sides share is to count as a tie
 */
public record Match(Supplier<Scenario> scenario, Play play, List<Measured> metrics, List<Measured> opposing) {
    public static Match of(Supplier<Scenario> scenario, Measured metric) {
        return new Match(scenario, Play.AS_WRITTEN, List.of(metric), List.of());
    }

    /** A side's score over all of its conflicts, every one of which is played. */
    public static Match ofSide(Supplier<Scenario> scenario, Play play, List<Measured> scores) {
        return new Match(() -> ScenarioEdits.playedOut(scenario.get()), play, scores, List.of());
    }

    /** With the result made zero-sum, so that what one side does not get is the other's. */
    public Match against(List<Measured> scores) {
        return new Match(scenario, play, metrics, scores);
    }

    /** What a result has to say about {@link #ofSide}, for this scenario. */
    public static List<String> notes(Scenario scenario) {
        return scenario.find(Format.STOP_IF).isEmpty()
                ? List.of()
                : List.of("Strategies, builds and options are compared with `stop-if` left out, so that each plays"
                        + " the same conflicts.");
    }

    public Estimate measure(Effort effort) {
        List<Measured> both = Stream.concat(metrics.stream(), opposing.stream()).toList();
        Measurement measurement = Measurement.of(scenario.get(), play.measuringOnly(both), effort);
        Estimate ours = Estimate.meanOfSameTrials(
                metrics.stream().map(measurement::estimate).toList());
        return opposing.isEmpty()
                ? ours
                : ours.shareAgainst(Estimate.meanOfSameTrials(
                        opposing.stream().map(measurement::estimate).toList()));
    }

    /** Plays each on its own luck. If one has no meaning, so has the whole. */
    public static List<Estimate> all(List<Match> matches, Effort effort) {
        return Batch.whole(matches, effort, Match::measure).stream()
                .map(Outcome::orElseThrow)
                .toList();
    }
}
