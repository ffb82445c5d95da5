package fulcrum.analysis.audit.measure;

import com.google.common.collect.Lists;
import fulcrum.analysis.Intervals;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.result.Estimate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the lead moves in one conflict between two sides. The lead is in the metric that best tells the winner.
 *
 * @param higherWins whether more of that metric is better
 * @param setbacks whether it mostly moves against its owner, as hit points and wounds do
 * @param leadersShare of each round's change that favours whoever was ahead; 50% if a lead makes no difference
 * @param changes how often the lead changes hands in a conflict
 * @param example both sides' values, round by round, in a conflict that the first to lead won
 */
public record Course(
        String metric,
        boolean higherWins,
        boolean setbacks,
        Optional<Estimate> leadersShare,
        Estimate changes,
        List<double[]> example) {
    private static final int TRIALS = 4000;
    private static final int QUICK_TRIALS = 1000;
    private static final int BATCHES = 20;

    /** A metric is the lead only if its gap agrees with the result so much more often than not. */
    private static final double TELLING = 0.8;

    /** In the first of the mirrors, whose order does not depend on the file's. */
    static Optional<Course> betweenEquals(Evidence evidence) {
        Mirrors mirrors = evidence.mirrors();
        return mirrors.all().stream()
                .findFirst()
                .flatMap(mirror -> of(
                        Timeline.of(
                                mirror.scenario(),
                                evidence.matches(Evidence.Part.COURSE, mirrors.cost()),
                                evidence.isQuick() ? QUICK_TRIALS : TRIALS),
                        mirror.first()));
    }

    /** Of a scenario with one conflict. */
    static Optional<Course> of(Timeline timeline, Side side) {
        int score = timeline.indexOf(side.members().get(0), Gauge.SCORE.name());
        if (score < 0 || !side.alliances().opposed()) {
            return Optional.empty();
        }
        return timeline.metrics().stream()
                .map(Measured::gauge)
                .filter(gauge -> !gauge.rate() && !Gauge.COUNTS.contains(gauge))
                .distinct()
                .map(gauge -> new Race(
                        gauge.name(),
                        timeline.trials().stream()
                                .map(trial -> totals(timeline, trial, side, gauge))
                                .toList(),
                        timeline.trials().stream()
                                .map(trial -> Math.signum(trial.last(score) - 0.5))
                                .toList()))
                .filter(race -> Math.abs(race.agreement()) > TELLING && race.movesBeforeTheEnd())
                .max(Comparator.comparingDouble(race -> Math.abs(race.agreement())))
                .map(Race::course);
    }

    private static List<double[]> totals(Timeline timeline, Timeline.Trial trial, Side side, Gauge gauge) {
        List<int[]> places = Stream.of(side.alliances().ours(), side.alliances().theirs())
                .map(members -> members.stream()
                        .mapToInt(member -> timeline.indexOf(member, gauge.name()))
                        .filter(index -> index >= 0)
                        .toArray())
                .toList();
        return trial.readings().stream()
                .map(reading -> places.stream()
                        .mapToDouble(own ->
                                IntStream.of(own).mapToDouble(i -> reading[i]).sum())
                        .toArray())
                .toList();
    }

    /** @param results of each trial for the first side: 1, 0 or -1 */
    private record Race(String metric, List<List<double[]>> trials, List<Double> results) {
        private static double gap(double[] totals) {
            return Math.signum(totals[0] - totals[1]);
        }

        /** From -1 to 1, over the trials that had a winner. */
        double agreement() {
            return IntStream.range(0, trials.size())
                    .filter(i -> results.get(i) != 0)
                    .mapToDouble(i ->
                            results.get(i) * gap(trials.get(i).get(trials.get(i).size() - 1)))
                    .average()
                    .orElse(0);
        }

        boolean movesBeforeTheEnd() {
            return trials.stream()
                    .anyMatch(trial -> trial.size() > 2 && !Arrays.equals(trial.get(0), trial.get(trial.size() - 2)));
        }

        Course course() {
            double sign = Math.signum(agreement());
            double drift = trials.stream()
                    .mapToDouble(
                            trial -> Arrays.stream(trial.get(trial.size() - 1)).sum()
                                    - Arrays.stream(trial.get(0)).sum())
                    .sum();
            List<List<List<double[]>>> batches = Lists.partition(trials, Math.max(1, trials.size() / BATCHES));
            List<Double> shares = batches.stream()
                    .map(Race::leadersShare)
                    .filter(share -> !share.isNaN())
                    .toList();
            List<List<double[]>> unchallenged = trials.stream()
                    .filter(trial -> changes(trial) == 0)
                    .sorted(Comparator.comparingInt(List::size))
                    .toList();
            return new Course(
                    metric,
                    sign > 0,
                    drift * sign < 0,
                    shares.size() < BATCHES
                            ? Optional.empty()
                            : Optional.of(Intervals.meanOfSample(
                                    shares.stream().map(Estimate::exactly).toList())),
                    Intervals.meanOfSample(trials.stream()
                            .map(trial -> Estimate.exactly(changes(trial)))
                            .toList()),
                    unchallenged.isEmpty() ? List.of() : unchallenged.get(unchallenged.size() / 2));
        }

        private static int changes(List<double[]> trial) {
            double[] gaps = trial.stream()
                    .mapToDouble(Race::gap)
                    .filter(gap -> gap != 0)
                    .toArray();
            return (int) IntStream.range(1, gaps.length)
                    .filter(i -> gaps[i] != gaps[i - 1])
                    .count();
        }

        /**
         * Each side's leads count equally, so that an edge which one side always has cancels out. A value that reaches 0
         * or a goal is cut short, and the loser may miss a turn, so a fair game's share is only near 50%.
         */
        private static double leadersShare(List<List<double[]>> trials) {
            double[] widening = new double[2];
            double[] moved = new double[2];
            for (List<double[]> trial : trials) {
                for (int round = 0; round + 1 < trial.size(); round++) {
                    double[] now = trial.get(round);
                    double[] next = trial.get(round + 1);
                    if (gap(now) != 0) {
                        int higher = gap(now) > 0 ? 0 : 1;
                        widening[higher] += gap(now) * (next[0] - now[0] - (next[1] - now[1]));
                        moved[higher] += Math.abs(next[0] - now[0]) + Math.abs(next[1] - now[1]);
                    }
                }
            }
            return 0.5 + (widening[0] / moved[0] + widening[1] / moved[1]) / 4;
        }
    }
}
