package fulcrum.engine.exact;

/** The decisions at one state, once it is known what each group of its edges is worth. Shares are by group. */
sealed interface StageGame permits OneSidedGame, MatrixGame {
    double EQUALLY_GOOD = 1e-10;

    /** What each group is worth. */
    double[] payoffs();

    /** How often each group is taken in perfect play. */
    double[] perfect();

    /** Likewise, but where equally good actions are taken at random. */
    double[] withTiesAtRandom();

    /** Likewise, where the side with this wish plays as written. */
    double[] asWritten(int wish);

    boolean hasTies();

    default double payoff(double[] shares) {
        double sum = 0;
        for (int group = 0; group < shares.length; group++) {
            sum += shares[group] * payoffs()[group];
        }
        return sum;
    }
}
