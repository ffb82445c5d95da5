package fulcrum.program;

import fulcrum.dice.Distribution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Lets one program stand for many variants: it says which of several alternatives a trial has, from 0. It is written as
 * a roll, so every pass and driver takes the program as one that picks a variant by lot. Only a sampler that is given
 * groups of trials knows the roll, and gives each group its own alternative instead.
 */
public final class Input {
    private final Distribution lot;

    public Input(int alternatives) {
        lot = Distribution.of(
                0,
                DoubleStream.generate(() -> 1.0 / alternatives)
                        .limit(alternatives)
                        .toArray());
    }

    /** Read it once, outside any branch or loop. Lookups on it that are made there too cost a grouped trial nothing. */
    public Value read(Script script) {
        return script.roll(lot);
    }

    /**
     * The place of each alternative, with those that the program treats alike next to each other: sorted by what it
     * looks up from them, the values with the fewest kinds first. Trials that are played side by side then take the same paths.
     */
    public int[] placesWithAlikeTogether(Program program) {
        int count = lot.max() + 1;
        Set<Integer> read = new HashSet<>();
        List<long[]> columns = new ArrayList<>();
        for (Step step : program.steps()) {
            if (step instanceof Step.Roll roll && isReadBy(roll)) {
                read.add(roll.result().slot());
            } else if (step instanceof Step.Lookup lookup
                    && lookup.inputs().size() == 1
                    && read.contains(lookup.inputs().get(0).slot())) {
                columns.add(LongStream.range(0, count)
                        .map(alternative -> lookup.function().applyAsLong(new long[] {alternative}))
                        .toArray());
            }
        }
        columns.sort(Comparator.comparingLong(
                column -> LongStream.of(column).distinct().count()));
        Comparator<Integer> order = Comparator.comparingInt(unused -> 0);
        for (long[] column : columns) {
            order = order.thenComparingLong(alternative -> column[alternative]);
        }
        List<Integer> sorted = IntStream.range(0, count).boxed().sorted(order).toList();
        int[] places = new int[count];
        for (int place = 0; place < count; place++) {
            places[sorted.get(place)] = place;
        }
        return places;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isReadBy(Step step) {
        return step instanceof Step.Roll roll
                && roll.dice().size() == 1
                && roll.dice().get(0) == lot;
    }
}
