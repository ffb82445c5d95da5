package fulcrum.program;

import fulcrum.input.Refusal;
import java.util.Locale;

/** Numbers the parts of a trial, and refuses too many: more than the stated limit, or than Java has memory for. */
public final class Quota {
    /** There are too many. */
    public static final class Exceeded extends Refusal {
        Exceeded(String message) {
            super(message);
        }
    }

    private final String parts;
    private final int limit;
    private final long most;
    private int used;

    /** @param bytesEach the memory that one part needs, with its share of all that is held beside it */
    public Quota(String parts, int limit, int bytesEach) {
        this.parts = parts;
        this.limit = limit;
        most = Math.min(limit, Runtime.getRuntime().maxMemory() / bytesEach);
    }

    public int next() {
        if (used == most) {
            throw new Exceeded(String.format(
                    Locale.ROOT,
                    "This scenario is too large: one trial would take more than the limit of %,d %s%s."
                            + " Use fewer characters, dice or conflicts; `repeat` and `sessions` cost nothing.",
                    most,
                    parts,
                    most < limit ? " for the memory that Java may use (JAVA_OPTS=-Xmx2g allows more)" : ""));
        }
        return used++;
    }

    public int used() {
        return used;
    }
}
