package fulcrum.analysis.targets;

/** What an interval says of a target. Best first. */
public enum Verdict {
    MET,
    /** The interval straddles a bound. */
    UNDECIDED,
    MISSED
}
