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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Measures every combination of some variants with one program, whose inputs say which of them a trial has. Writing a
 * program takes as long as playing some 100,000 trials of it, so this suits many cells of few trials.
 */
final class SharedProgram {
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
    static boolean suits(Game game, long cells, Effort effort) {
        return game.sharesPrograms()
                && cells >= FEWEST_CELLS
                && effort.depth() instanceof Effort.Trials each
                && each.count() <= MOST_TRIALS;
    }

    /**
     * A reading for each combination, numbered with the last axis changing fastest. There are none if they cannot share a program. If a
     * trial fails, or the job is cancelled, there are only some; the others must be played apart.
     *
     * @param axes each begins with the same scenario, and differs from it as an {@link Axis} may, in values of its own
     */
    static Map<Integer, VariantEstimates> readings(List<List<Scenario>> axes, List<Measured> metrics, Effort effort) {
        Scenario first = axes.get(0).get(0);
        List<Axis> inputs = axes.stream().map(Axis::new).toList();
        if (first.hasPerfectPlayers()
                || inputs.stream().anyMatch(Axis::variesAMeasure)
                || !(effort.depth() instanceof Effort.Trials each)) {
            return Map.of();
        }
        try {
            Compiled compiled = first.game().compile(first, Play.AS_WRITTEN.measuringOnly(metrics), inputs);
            return new SharedProgram(inputs, compiled, each.count(), effort).play();
        } catch (Refusal notForAll) {
            return Map.of();
        }
    }

    private Map<Integer, VariantEstimates> play() {
        List<Integer> cells = List.of(0);
        for (Axis axis : axes) {
            int[] order = axis.input().alikeTogether(compiled.program());
            cells = cells.stream()
                    .flatMap(cell -> IntStream.of(order).mapToObj(variant -> cell * order.length + variant))
                    .toList();
        }
        int batch = (int) Math.max(
                1,
                Math.min(
                        TRIALS_IN_A_BATCH / trials,
                        METRICS_IN_A_BATCH / Math.max(1, compiled.metrics().size())));
        effort.watch().expect(groups(List.of(0)).lanes() * cells.size());
        Map<Integer, VariantEstimates> readings = new HashMap<>();
        for (List<Integer> some : Lists.partition(cells, batch)) {
            Effort luck = Batch.stream(effort, readings.size());
            Outcome<List<Measurement>> played = Outcome.of(() -> Sample.ofGroups(compiled, groups(some), luck));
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

    private Groups groups(List<Integer> cells) {
        List<int[]> alternatives = new ArrayList<>();
        int stride = 1;
        for (int axis = axes.size() - 1; axis >= 0; axis--) {
            int size = axes.get(axis).variants().size();
            int every = stride;
            alternatives.add(
                    0, cells.stream().mapToInt(cell -> cell / every % size).toArray());
            stride *= size;
        }
        return new Groups(axes.stream().map(Axis::input).toList(), alternatives, cells.size(), trials);
    }
}
