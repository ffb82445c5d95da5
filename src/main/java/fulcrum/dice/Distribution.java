package fulcrum.dice;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chance of each whole-number outcome of a roll. */
public final class Distribution {
    /** Ten chances of a twentieth must reach a half, though as doubles they may fall just short. */
    private static final double SHORT_BY_ROUNDING = 1 - 1e-10;

    private final int min;
    private final double[] chances;

    private Distribution(int min, double[] chances) {
        this.min = min;
        this.chances = chances;
    }

    /** Outcomes from {@code min} upwards, with these chances. Impossible outcomes at either end are dropped. */
    public static Distribution of(int min, double... chances) {
        int from = 0;
        int to = chances.length;
        while (chances[from] == 0) {
            from++;
        }
        while (chances[to - 1] == 0) {
            to--;
        }
        return new Distribution(min + from, Arrays.copyOfRange(chances, from, to));
    }

    /** A fair die numbered from 1. */
    public static Distribution die(int faces) {
        double[] chances = new double[faces];
        Arrays.fill(chances, 1.0 / faces);
        return new Distribution(1, chances);
    }

    public int min() {
        return min;
    }

    public int max() {
        return min + chances.length - 1;
    }

    public double chance(long outcome) {
        return outcome < min || outcome > max() ? 0 : chances[(int) (outcome - min)];
    }

    /** The outcomes that can happen, lowest first. */
    public IntStream outcomes() {
        return IntStream.rangeClosed(min, max()).filter(outcome -> chances[outcome - min] > 0);
    }

    public double mean() {
        return outcomes().mapToDouble(outcome -> outcome * chance(outcome)).sum();
    }

    public double standardDeviation() {
        double mean = mean();
        return Math.sqrt(outcomes()
                .mapToDouble(outcome -> (outcome - mean) * (outcome - mean) * chance(outcome))
                .sum());
    }

    /** The chance that the outcome passes a test. */
    public double chanceThat(IntPredicate test) {
        return outcomes().filter(test).mapToDouble(this::chance).sum();
    }

    /** The least outcome that, with all those below it, is at least this likely. At 0.5 it is the median. */
    public int lowEnd(double tail) {
        int index = 0;
        for (double sum = chances[index]; sum < tail * SHORT_BY_ROUNDING; sum += chances[index]) {
            index++;
        }
        return min + index;
    }

    /** The greatest outcome that, with all those above it, is at least this likely. */
    public int highEnd(double tail) {
        int index = chances.length - 1;
        for (double sum = chances[index]; sum < tail * SHORT_BY_ROUNDING; sum += chances[index]) {
            index--;
        }
        return min + index;
    }

    /** How many whole numbers lie from the least outcome to the greatest. */
    int width() {
        return chances.length;
    }

    /** The chances from {@link #min} upwards. Not a copy: only for reading. */
    double[] chances() {
        return chances;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Distribution that && min == that.min && Arrays.equals(chances, that.chances);
    }

    @Override
    public int hashCode() {
        return 31 * min + Arrays.hashCode(chances);
    }
}
