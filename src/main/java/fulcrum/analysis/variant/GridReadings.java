package fulcrum.analysis.variant;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.game.Game;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes a reading of each cell of a grid: with one program for many where they can share it, and of the rest apart. */
public final class GridReadings {
    private final IntFunction<Scenario> variant;
    private final List<Measured> metrics;
    private final Effort effort;
    private final List<Outcome<VariantEstimates>> outcomes;

    /** Of these metrics, or of all if none is named. */
    public GridReadings(int cells, IntFunction<Scenario> variant, List<Measured> metrics, Effort effort) {
        this.variant = variant;
        this.metrics = metrics;
        this.effort = effort;
        outcomes = new ArrayList<>(Collections.nCopies(cells, new Outcome.Skipped<>()));
    }

    /**
     * Plays some cells together, if that is possible and pays.
     *
     * @param axes a cell's number is the sum of one offset from each; along one, variants differ as an {@link Axis} may
     */
    public void share(Game game, List<List<Integer>> axes) {
        if (!SharedProgram.suits(game, axes.stream().mapToLong(List::size).reduce(1, Math::multiplyExact), effort)) {
            return;
        }
        IntStream.range(0, axes.stream().mapToInt(List::size).max().orElseThrow())
                .mapToObj(step ->
                        axes.stream().map(axis -> axis.get(step % axis.size())).toList())
                .filter(offsets -> sound(sum(offsets)).isPresent())
                .findFirst()
                .ifPresent(first -> share(axes, first));
    }

    /** Plays all that are left, and gives every cell's outcome. */
    public List<Outcome<VariantEstimates>> finish() {
        List<Integer> rest = IntStream.range(0, outcomes.size())
                .filter(cell -> outcomes.get(cell) instanceof Outcome.Skipped)
                .boxed()
                .toList();
        if (!rest.isEmpty()) {
            List<Outcome<VariantEstimates>> played = Readings.of(rest, variant::apply, metrics, effort);
            IntStream.range(0, rest.size()).forEach(i -> outcomes.set(rest.get(i), played.get(i)));
        }
        return outcomes;
    }

    /** @param first the offsets of a valid cell; an offset that is not valid beside it is left to be played apart */
    private void share(List<List<Integer>> axes, List<Integer> first) {
        int base = sum(first);
        List<List<Scenario>> variants = new ArrayList<>();
        List<Integer> cells = List.of(base);
        for (int axis = 0; axis < axes.size(); axis++) {
            int own = first.get(axis);
            Map<Integer, Scenario> byShift = new LinkedHashMap<>();
            Stream.concat(Stream.of(own), axes.get(axis).stream())
                    .forEach(offset -> sound(base + offset - own).ifPresent(found -> byShift.put(offset - own, found)));
            variants.add(List.copyOf(byShift.values()));
            cells = cells.stream()
                    .flatMap(cell -> byShift.keySet().stream().map(shift -> cell + shift))
                    .toList();
        }
        List<Integer> numbers = cells;
        List<List<Integer>> every = Lists.cartesianProduct(variants.stream()
                .map(axis -> IntStream.range(0, axis.size()).boxed().toList())
                .toList());
        SharedProgram.readings(variants, every, metrics, Batch.stream(effort, (long) outcomes.size() + base))
                .forEach((combination, reading) -> outcomes.set(numbers.get(combination), new Outcome.Done<>(reading)));
    }

    private Optional<Scenario> sound(int cell) {
        return Outcome.of(() -> variant.apply(cell)).value();
    }

    private static int sum(List<Integer> offsets) {
        return offsets.stream().mapToInt(Integer::intValue).sum();
    }
}
