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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The mean of some metrics of one scenario, which is not made until it is played, so that the cores share the making.
 */
public record Match(Supplier<Scenario> scenario, Play play, List<Measured> metrics) {
    /** Screening plays this fraction of the trials. */
    private static final int SCREENING = 8;

    private static final int FINALISTS = 3;

    public static Match of(Supplier<Scenario> scenario, Measured metric) {
        return new Match(scenario, Play.AS_WRITTEN, List.of(metric));
    }

    /** A side's score over all of its conflicts, every one of which is played. */
    public static Match ofSide(Supplier<Scenario> scenario, Play play, List<Measured> scores) {
        return new Match(() -> ScenarioEdits.playedOut(scenario.get()), play, scores);
    }

    /** What a result has to say about {@link #ofSide}, for this scenario. */
    public static List<String> notes(Scenario scenario) {
        return scenario.find(Format.STOP_IF).isEmpty()
                ? List.of()
                : List.of("Strategies, builds and options are compared with `stop-if` left out, so that each plays"
                        + " the same conflicts.");
    }

    /** The metrics come from the same trials, so the interval allows for their moving together. */
    public Estimate measure(Effort effort) {
        Measurement measurement = Measurement.of(scenario.get(), play.measuringOnly(metrics), effort);
        List<Estimate> parts = metrics.stream().map(measurement::estimate).toList();
        ToDoubleFunction<ToDoubleFunction<Estimate>> mean =
                bound -> parts.stream().mapToDouble(bound).sum() / parts.size();
        return new Estimate(
                mean.applyAsDouble(Estimate::value),
                mean.applyAsDouble(Estimate::low),
                mean.applyAsDouble(Estimate::high));
    }

    /** Plays each on its own luck. If one has no meaning, so has the whole. */
    public static List<Estimate> all(List<Match> matches, Effort effort) {
        return Batch.whole(matches, effort, Match::measure).stream()
                .map(Outcome::orElseThrow)
                .toList();
    }

    /** Plays each on its own luck; one that has no meaning is empty. */
    public static List<Optional<Estimate>> tried(List<Match> matches, Effort effort) {
        return Batch.whole(matches, effort, Match::measure).stream()
                .map(Outcome::value)
                .toList();
    }

    /** The positions of those that have meaning, the highest metric first, judged on part of the effort. */
    public static List<Integer> ranked(List<Match> matches, Effort effort) {
        List<Optional<Estimate>> results = tried(matches, Workload.scaled(effort, 1.0 / SCREENING));
        return IntStream.range(0, matches.size())
                .filter(match -> results.get(match).isPresent())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        match -> -results.get(match).orElseThrow().value()))
                .toList();
    }

    /** The position of the highest, after the first few have met again with more of the effort. */
    public static int best(List<Match> matches, Effort effort) {
        List<Integer> first = matches.size() == 1 ? List.of() : ranked(matches, Batch.stream(effort, 0));
        List<Match> finalists =
                first.stream().limit(FINALISTS).map(matches::get).toList();
        return first.isEmpty()
                ? 0
                : first.get(ranked(finalists, Batch.stream(Workload.scaled(effort, SCREENING / 2.0), 1))
                        .get(0));
    }
}
