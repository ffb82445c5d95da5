package fulcrum.analysis.variant;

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
import java.util.List;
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
     * A reading for each combination, the last axis changing fastest. There are none if they cannot share a program. If a
     * trial fails, or the job is cancelled, there are only the first few; the others must be played apart.
     *
     * @param axes each begins with the same scenario, and differs from it as an {@link Axis} may, in values of its own
     */
    static List<Reading> readings(List<List<Scenario>> axes, List<Measured> metrics, Effort effort) {
        Scenario first = axes.get(0).get(0);
        List<Axis> inputs = axes.stream().map(Axis::new).toList();
        if (first.hasPerfectPlayers()
                || inputs.stream().anyMatch(Axis::variesAMeasure)
                || !(effort.depth() instanceof Effort.Trials each)) {
            return List.of();
        }
        try {
            Compiled compiled = first.game().compile(first, Play.AS_WRITTEN.measuringOnly(metrics), inputs);
            return new SharedProgram(inputs, compiled, each.count(), effort).play();
        } catch (Refusal notForAll) {
            return List.of();
        }
    }

    private List<Reading> play() {
        int cells = axes.stream().mapToInt(axis -> axis.variants().size()).reduce(1, Math::multiplyExact);
        int batch = (int) Math.max(
                1,
                Math.min(
                        TRIALS_IN_A_BATCH / trials,
                        METRICS_IN_A_BATCH / Math.max(1, compiled.metrics().size())));
        effort.watch().expect(groups(0, 1).lanes() * cells);
        List<Reading> readings = new ArrayList<>();
        for (int first = 0; first < cells; first += batch) {
            Groups groups = groups(first, Math.min(batch, cells - first));
            Effort luck = Batch.stream(effort, first);
            Outcome<List<Measurement>> played = Outcome.of(() -> Sample.ofGroups(compiled, groups, luck));
            if (played.value().isEmpty()) {
                break;
            }
            played.orElseThrow().forEach(sample -> readings.add(new Reading(sample)));
        }
        return readings;
    }

    private Groups groups(int first, int count) {
        List<int[]> alternatives = new ArrayList<>();
        int stride = 1;
        for (int axis = axes.size() - 1; axis >= 0; axis--) {
            int size = axes.get(axis).variants().size();
            int every = stride;
            alternatives.add(
                    0,
                    IntStream.range(first, first + count)
                            .map(cell -> cell / every % size)
                            .toArray());
            stride *= size;
        }
        return new Groups(axes.stream().map(Axis::input).toList(), alternatives, count, trials);
    }
}
