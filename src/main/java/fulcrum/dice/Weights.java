package fulcrum.dice;

import java.util.Arrays;

/** A distribution being added up. Nothing is ever subtracted, so the smallest chances keep all their digits. */
final class Weights {
    /** Near the least that a double holds at full precision. Anything less likely counts as impossible. */
    static final double UNDERFLOW = 1e-300;

    private double[] weights = {};
    /** The outcome at index 0 of the array, which has room to spare at both ends. */
    private long origin;

    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    void add(long outcome, double weight) {
        cover(outcome, outcome);
        weights[(int) (outcome - origin)] += weight;
    }

    /** Adds every outcome of {@code part}, moved up by {@code shift}, at its chance times {@code scale}. */
    void add(Distribution part, long shift, double scale) {
        add(part.chances(), 0, part.width(), part.min() + shift, scale);
    }

    void add(Weights part, long shift, double scale) {
        add(part.weights, (int) (part.min - part.origin), part.width(), part.min + shift, scale);
    }

    int width() {
        return (int) (max - min + 1);
    }

    /** The weights, scaled to add up to 1. */
    Distribution distribution() {
        int from = (int) (min - origin);
        double[] chances = Arrays.copyOfRange(weights, from, from + width());
        double total = Arrays.stream(chances).sum();
        for (int i = 0; i < chances.length; i++) {
            double chance = chances[i] / total;
            chances[i] = chance < UNDERFLOW ? 0 : chance;
        }
        return Distribution.of((int) min, chances);
    }

    private void add(double[] source, int from, int length, long least, double scale) {
        cover(least, least + length - 1);
        double[] target = weights;
        int to = (int) (least - origin);
        for (int i = 0; i < length; i++) {
            target[to + i] += scale * source[from + i];
        }
    }

    private void cover(long least, long greatest) {
        if (least >= min && greatest <= max) {
            return;
        }
        long newMin = Math.min(min, least);
        long newMax = Math.max(max, greatest);
        RollLimits.checkResults((double) newMin, (double) newMax);
        if (newMin < origin || newMax >= origin + weights.length) {
            int width = (int) (newMax - newMin + 1);
            int spare = width / 4;
            double[] grown = new double[width + 2 * spare];
            if (weights.length > 0) {
                System.arraycopy(weights, (int) (min - origin), grown, (int) (min - newMin) + spare, width());
            }
            weights = grown;
            origin = newMin - spare;
        }
        min = newMin;
        max = newMax;
    }
}
