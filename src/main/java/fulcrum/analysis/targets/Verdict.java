package fulcrum.analysis.targets;

import fulcrum.result.Estimate;

/** What an interval says of a target. Best first. */
public enum Verdict {
    MET,
    /** The interval straddles a bound. */
    UNDECIDED,
    MISSED;

    /** @param miss how far outside the target the value lies, with the least and the most that its interval allows */
    public static Verdict of(Estimate miss) {
        return miss.high() == 0 ? MET : miss.low() > 0 ? MISSED : UNDECIDED;
    }
}
