package fulcrum.game;

import java.util.List;

/**
 * A kind of metric.
 *
 * @param rate whether it lies between 0 and 1, and is shown as a percentage
 */
public record Gauge(String name, boolean rate, String meaning) {
    public static final Gauge WIN = new Gauge("win", true, "share of the character's conflicts that were won");
    public static final Gauge TIE = new Gauge("tie", true, "share of the character's conflicts that were tied");
    public static final Gauge LOSS = new Gauge("loss", true, "share of the character's conflicts that were lost");
    public static final Gauge SCORE = new Gauge("score", true, "wins plus half the ties: 50% in a fair fight");
    public static final Gauge WINS = new Gauge("wins", "conflicts won");
    public static final Gauge TIES = new Gauge("ties", "conflicts tied");
    public static final Gauge LOSSES = new Gauge("losses", "conflicts lost");
    public static final Gauge CONFLICTS = new Gauge("conflicts", "conflicts begun");
    public static final Gauge SESSIONS = new Gauge("sessions", "sessions begun");
    public static final Gauge UNOPPOSED = new Gauge("unopposed", true, "share of the conflicts that were walkovers");

    /** What every character has, in every game. */
    public static final List<Gauge> OUTCOMES = List.of(WIN, TIE, LOSS, SCORE);

    /** Every character has these too, unless the game gives the name to a metric of its own. */
    public static final List<Gauge> COUNTS = List.of(WINS, TIES, LOSSES);

    public Gauge(String name, String meaning) {
        this(name, false, meaning);
    }
}
