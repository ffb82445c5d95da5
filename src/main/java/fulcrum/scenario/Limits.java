package fulcrum.scenario;

/** How large a scenario may be. All are far above real use, and are checked before any work is done. */
public final class Limits {
    public static final int FILE_BYTES = 1_000_000;
    public static final int SHEET_BYTES = 20_000_000;
    public static final int FILES = 32;
    public static final int NESTING = 32;
    public static final int VALUES = 100_000;
    public static final int NAME_LENGTH = 80;
    public static final int CHARACTERS = 500;
    public static final int SIDES = 32;
    /** Entries in any one list or map: conflicts, strategies, the lines of a strategy. */
    public static final int ENTRIES = 1_000;
    /** Conflicts in one trial, with {@code repeat} and {@code sessions} multiplied out. */
    public static final int CONFLICTS_PLAYED = 1_000_000;

    private Limits() {}
}
