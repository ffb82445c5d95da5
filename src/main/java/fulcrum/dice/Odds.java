package fulcrum.dice;

/**
 * A distribution and the true bounds of the roll it came from. A bound is infinite where the distribution's tail is
 * endless and has been cut.
 */
record Odds(Distribution distribution, boolean endlessBelow, boolean endlessAbove) {
    static Odds bounded(Distribution distribution) {
        return new Odds(distribution, false, false);
    }

    double least() {
        return endlessBelow ? Double.NEGATIVE_INFINITY : distribution.min();
    }

    double greatest() {
        return endlessAbove ? Double.POSITIVE_INFINITY : distribution.max();
    }

    /** The distribution without whatever part of an endless tail is less likely than {@code chance}. */
    Distribution cutAt(double chance) {
        return Algebra.cut(distribution, endlessBelow ? chance : 0, endlessAbove ? chance : 0);
    }
}
