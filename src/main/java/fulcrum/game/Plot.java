package fulcrum.game;

/**
 * A picture of what happens along the way, drawn from {@link Trial#plot}.
 *
 * @param name fit for a file: "successes"
 * @param axis what the values are: "Successes"
 * @param step what they are counted by, such as "Conflict"; empty for a plain distribution
 */
public record Plot(String name, String title, Style style, String axis, String step) {
    public enum Style {
        /** How often each value occurs. */
        DISTRIBUTION,
        /** The mean value at each step. */
        MEAN_BY_STEP,
        /** The share of values that are 1 rather than 0, at each step. */
        SHARE_BY_STEP
    }

    /** One line or set of bars, and the observation that holds its counts. */
    public record Series(String label, String observation) {}

    public static Plot distribution(String name, String title, String axis) {
        return new Plot(name, title, Style.DISTRIBUTION, axis, "");
    }
}
