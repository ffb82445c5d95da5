package fulcrum.result;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A value and the bounds of its 95% interval. The bounds of an exact value equal it. Estimates that are combined must
 * have been made on independent trials.
 */
public record Estimate(double value, double low, double high) {
    /** The score of a fair fight. */
    public static final Estimate EVEN = exactly(0.5);

    public static Estimate exactly(double value) {
        return new Estimate(value, value, value);
    }

    public static Estimate mean(List<Estimate> parts) {
        double sum = 0;
        double below = 0;
        double above = 0;
        for (Estimate part : parts) {
            sum += part.value();
            below = Math.hypot(below, part.value() - part.low());
            above = Math.hypot(above, part.high() - part.value());
        }
        int count = parts.size();
        return new Estimate(sum / count, (sum - below) / count, (sum + above) / count);
    }

    /** How far the further bound lies from the value. Near 0% and 100% an interval is lopsided. */
    /** The parts may move together, so the interval is no narrower than theirs. With none, it is 0. */
    public static Estimate meanOfSameTrials(List<Estimate> parts) {
        ToDoubleFunction<ToDoubleFunction<Estimate>> mean =
                bound -> parts.stream().mapToDouble(bound).average().orElse(0);
        return new Estimate(
                mean.applyAsDouble(Estimate::value),
                mean.applyAsDouble(Estimate::low),
                mean.applyAsDouble(Estimate::high));
    }

    /** This score, with a win or a loss that it shares with the other, in the same trials, counted as a tie. */
    public Estimate shareAgainst(Estimate other) {
        return meanOfSameTrials(List.of(this, other.complement()));
    }

    public double margin() {
        return Math.max(value - low, high - value);
    }

    public boolean contains(double number) {
        return low <= number && number <= high;
    }

    /** By Newcombe's method, which keeps lopsided intervals right. */
    public Estimate minus(Estimate other) {
        double change = value - other.value;
        return new Estimate(
                change,
                change - Math.hypot(value - low, other.high - other.value),
                change + Math.hypot(high - value, other.value - other.low));
    }

    public Estimate times(double factor) {
        return new Estimate(
                value * factor, Math.min(low * factor, high * factor), Math.max(low * factor, high * factor));
    }

    /** The other side's share. */
    public Estimate complement() {
        return new Estimate(1 - value, 1 - high, 1 - low);
    }
}
