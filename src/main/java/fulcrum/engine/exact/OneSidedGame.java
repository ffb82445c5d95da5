package fulcrum.engine.exact;

/** A state at which all who decide want the same. */
final class OneSidedGame implements StageGame {
    private final int wish;
    private final double[] payoffs;
    private final double goodEnough;

    /** @param wish 1 if they want the objective high, -1 if low */
    OneSidedGame(int wish, double[] payoffs) {
        this.wish = wish;
        this.payoffs = payoffs;
        double best = wish * payoffs[0];
        for (double payoff : payoffs) {
            best = wish * payoff > best ? wish * payoff : best;
        }
        goodEnough = best - EQUALLY_GOOD;
    }

    @Override
    public double[] payoffs() {
        return payoffs;
    }

    @Override
    public double[] perfect() {
        int group = 0;
        while (!isBest(group)) {
            group++;
        }
        return only(group);
    }

    @Override
    public double[] withTiesAtRandom() {
        double[] shares = new double[payoffs.length];
        double each = 1.0 / bestCount();
        for (int group = 0; group < shares.length; group++) {
            shares[group] = isBest(group) ? each : 0;
        }
        return shares;
    }

    @Override
    public double[] asWritten(int side) {
        return side == wish ? only(0) : perfect();
    }

    @Override
    public boolean hasTies() {
        return bestCount() > 1;
    }

    private boolean isBest(int group) {
        return wish * payoffs[group] >= goodEnough;
    }

    private int bestCount() {
        int count = 0;
        for (int group = 0; group < payoffs.length; group++) {
            count += isBest(group) ? 1 : 0;
        }
        return count;
    }

    private double[] only(int group) {
        double[] shares = new double[payoffs.length];
        shares[group] = 1;
        return shares;
    }
}
