package fulcrum.analysis.variant;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Sample;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.game.Axis;
import fulcrum.game.Compiled;
import fulcrum.game.Game;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Measures combinations of some variants with one program, whose inputs say which of them a trial has. Writing a
 * program takes as long as playing some 100,000 trials of it, so this suits many cells of few trials.
 */
public final class SharedProgram {
    private static final int FEWEST_CELLS = 16;

    /** Beyond this, a program of the cell's own, with its numbers folded in, wins back the time to write it. */
    private static final long MOST_TRIALS = 200_000;

    /** Cells are played in batches of about so many trials, and with at most so many metrics between them. */
    private static final long TRIALS_IN_A_BATCH = 1L << 25;

    private static final int METRICS_IN_A_BATCH = 20_000;

    private final List<Axis> axes;
    private final Compiled compiled;
    private final long trials;
    private final Effort effort;

    private SharedProgram(List<Axis> axes, Compiled compiled, long trials, Effort effort) {
        this.axes = axes;
        this.compiled = compiled;
        this.trials = trials;
        this.effort = effort;
    }

    /** Whether it could pay to ask for {@link #readings}. */
    public static boolean suits(Game game, long cells, Effort effort) {
        return game.sharesPrograms()
                && cells >= FEWEST_CELLS
                && effort.depth() instanceof Effort.Trials each
                && each.count() <= MOST_TRIALS;
    }

    /**
     * Readings by position in the list of combinations. There are none if they cannot share a program. If a trial fails,
     * or the job is cancelled, there are only some; the others must be played apart.
     *
     * @param axes each begins with the same scenario, and differs from it as an {@link Axis} may, in values of its own
     * @param combinations each gives the position of a variant on each axis
     */
    public static Map<Integer, VariantEstimates> readings(
            List<List<Scenario>> axes, List<List<Integer>> combinations, List<Measured> metrics, Effort effort) {
        Scenario first = axes.get(0).get(0);
        List<Axis> inputs = axes.stream().map(Axis::new).toList();
        if (first.hasPerfectPlayers()
                || inputs.stream().anyMatch(Axis::variesAMeasure)
                || !(effort.depth() instanceof Effort.Trials each)) {
            return Map.of();
        }
        try {
            Compiled compiled = first.game().compile(first, Play.AS_WRITTEN.measuringOnly(metrics), inputs);
            return new SharedProgram(inputs, compiled, each.count(), effort).play(combinations);
        } catch (Refusal notForAll) {
            return Map.of();
        }
    }

    private Map<Integer, VariantEstimates> play(List<List<Integer>> combinations) {
        List<Integer> cells = IntStream.range(0, combinations.size())
                .boxed()
                .sorted(Comparator.comparing(combinations::get, alikeTogether()))
                .toList();
        int batch = (int) Math.max(
                1,
                Math.min(
                        TRIALS_IN_A_BATCH / trials,
                        METRICS_IN_A_BATCH / Math.max(1, compiled.metrics().size())));
        effort.watch().expect(groups(combinations).lanes());
        Map<Integer, VariantEstimates> readings = new HashMap<>();
        for (List<Integer> some : Lists.partition(cells, batch)) {
            Effort luck = Batch.stream(effort, readings.size());
            Groups groups = groups(Lists.transform(some, combinations::get));
            Outcome<List<Measurement>> played = Outcome.of(() -> Sample.ofGroups(compiled, groups, luck));
            if (played.value().isEmpty()) {
                break;
            }
            for (int i = 0; i < some.size(); i++) {
                readings.put(
                        some.get(i), new VariantEstimates(played.orElseThrow().get(i)));
            }
        }
        return readings;
    }

    private Comparator<List<Integer>> alikeTogether() {
        Comparator<List<Integer>> order = Comparator.comparingInt(unused -> 0);
        for (int axis = 0; axis < axes.size(); axis++) {
            int[] places = axes.get(axis).input().placesWithAlikeTogether(compiled.program());
            int at = axis;
            order = order.thenComparingInt(combination -> places[combination.get(at)]);
        }
        return order;
    }

    private Groups groups(List<List<Integer>> combinations) {
        List<int[]> alternatives = IntStream.range(0, axes.size())
                .mapToObj(axis -> combinations.stream()
                        .mapToInt(combination -> combination.get(axis))
                        .toArray())
                .toList();
        return new Groups(axes.stream().map(Axis::input).toList(), alternatives, combinations.size(), trials);
    }
}
