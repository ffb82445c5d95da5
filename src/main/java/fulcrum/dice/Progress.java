package fulcrum.dice;

/** Hears how a long run is going, and can stop it. Any of the run's threads may call it, several at once. */
@FunctionalInterface
public interface Progress {
    Progress IGNORED = trials -> {};

    /** This many more trials have been played. */
    void advance(long trials);

    /** Asked between blocks. Once it is true, the blocks in play are finished and no more are begun. */
    default boolean cancelled() {
        return false;
    }

    /** How much work the exact drivers may do, in steps followed, before they give up. */
    default long mostWork() {
        return Long.MAX_VALUE;
    }
}
