package fulcrum.engine.exact;

/** Numbered states and their edges, as a pass reads them. */
sealed interface Graph permits StateGraph, SortedGraph {
    /** Above every state's number. */
    int bound();

    MergePoint pointOf(int state);

    /** Sets the registers that the state holds, and gives them. */
    long[] unpack(int state, long[] registers);

    EdgeLabels labels(int state);

    /** The array in which its edges' targets stand, from {@link #firstTarget} on. */
    int[] targets(int state);

    int firstTarget(int state);
}
