package fulcrum.result;

/** How a number reads. */
public enum Unit {
    /** A fraction of one, which people read as a percentage. */
    RATE,
    /** Successes, Wounds, rounds or anything else that is counted or averaged. */
    AMOUNT
}
