package fulcrum.result;

/** A value and the bounds of its 95% interval. The bounds of an exact value equal it. */
public record Estimate(double value, double low, double high) {
    public static Estimate exactly(double value) {
        return new Estimate(value, value, value);
    }

    /** How far the further bound lies from the value. Near 0% and 100% an interval is lopsided. */
    public double margin() {
        return Math.max(value - low, high - value);
    }

    public boolean contains(double number) {
        return low <= number && number <= high;
    }
}
