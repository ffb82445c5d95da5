package fulcrum.game;

/**
 * A metric of a scenario.
 *
 * @param subject a character, the bare name of several, or {@link #ALL}
 */
public record Measured(String subject, Gauge gauge) {
    public static final String ALL = "all";

    /** As the user and the program name it: "brogan.win". */
    public String name() {
        return subject + "." + gauge.name();
    }
}
