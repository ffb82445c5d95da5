package fulcrum.engine.exact;

import fulcrum.engine.Equilibrium;
import java.util.Arrays;

/** A state at which both sides decide in secret: a zero-sum game between them. */
final class MatrixGame implements StageGame {
    /** One side's part in it. Its options are its own digits of the joint actions. */
    private static final class Side {
        final int sign;

        /** For each group of edges, the option that this side takes in it. */
        final int[] optionOf;

        final int[] options;

        /** For each option, the least that it makes sure of, as this side sees it. */
        final double[] assured;

        final double best;

        Side(int sign, JointChoice choice, Solver.Contest contest, EdgeLabels labels, double[] payoffs) {
            this.sign = sign;
            optionOf = new int[labels.groups];
            for (int part = 0; part < choice.parts.size(); part++) {
                if (contest.wish(choice.parts.get(part).choice()) == sign) {
                    for (int group = 0; group < labels.groups; group++) {
                        optionOf[group] += choice.digit(part, choice.actionOf(part, labels.action[group]));
                    }
                }
            }
            options = inOrder(optionOf);
            assured = new double[options.length];
            Arrays.fill(assured, Double.POSITIVE_INFINITY);
            for (int group = 0; group < labels.groups; group++) {
                optionOf[group] = Arrays.binarySearch(options, optionOf[group]);
                assured[optionOf[group]] = Math.min(assured[optionOf[group]], sign * payoffs[group]);
            }
            double most = Double.NEGATIVE_INFINITY;
            for (double value : assured) {
                most = Math.max(most, value);
            }
            best = most;
        }

        /** The distinct ones, sorted. */
        private static int[] inOrder(int[] options) {
            int[] sorted = options.clone();
            Arrays.sort(sorted);
            int distinct = 0;
            for (int option : sorted) {
                if (distinct == 0 || sorted[distinct - 1] != option) {
                    sorted[distinct++] = option;
                }
            }
            return Arrays.copyOf(sorted, distinct);
        }

        int written() {
            return optionOf[0];
        }

        boolean isSafest(int option) {
            return assured[option] >= best - EQUALLY_GOOD;
        }

        double[] only(int option) {
            double[] shares = new double[options.length];
            shares[option] = 1;
            return shares;
        }

        /** The written option if it is among the safest, or else the first that is. */
        double[] safest() {
            int option = written();
            for (int next = 0; !isSafest(option); next++) {
                option = next;
            }
            return only(option);
        }

        double[] allSafest() {
            double[] shares = new double[options.length];
            double each = 1.0 / safestCount();
            Arrays.setAll(shares, option -> isSafest(option) ? each : 0);
            return shares;
        }

        int safestCount() {
            int count = 0;
            for (int option = 0; option < options.length; option++) {
                count += isSafest(option) ? 1 : 0;
            }
            return count;
        }
    }

    private final double[] payoffs;
    private final Side high;
    private final Side low;

    /** @param payoffs for each group of edges */
    MatrixGame(JointChoice choice, Solver.Contest contest, EdgeLabels labels, double[] payoffs) {
        this.payoffs = payoffs;
        high = new Side(1, choice, contest, labels, payoffs);
        low = new Side(-1, choice, contest, labels, payoffs);
    }

    double value() {
        return hasSaddlePoint() ? high.best : least(high) + span() * mix(high).value();
    }

    @Override
    public double[] payoffs() {
        return payoffs;
    }

    @Override
    public double[] perfect() {
        return jointly(perfect(high), perfect(low));
    }

    @Override
    public double[] withTiesAtRandom() {
        return hasSaddlePoint() ? jointly(high.allSafest(), low.allSafest()) : perfect();
    }

    @Override
    public double[] asWritten(int wish) {
        return wish > 0
                ? jointly(high.only(high.written()), perfect(low))
                : jointly(perfect(high), low.only(low.written()));
    }

    @Override
    public boolean hasTies() {
        return hasSaddlePoint() && high.safestCount() * low.safestCount() > 1;
    }

    private boolean hasSaddlePoint() {
        return -low.best - high.best <= EQUALLY_GOOD;
    }

    private double[] perfect(Side side) {
        return hasSaddlePoint()
                ? side.safest()
                : mix(side).shares().stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** Options are in their own order here, so a mix cannot give away what either side's written strategy drew. */
    private Equilibrium mix(Side side) {
        Side other = side == high ? low : high;
        double[][] scores = new double[side.options.length][other.options.length];
        double least = least(side);
        double span = span();
        for (int group = 0; group < payoffs.length; group++) {
            scores[side.optionOf[group]][other.optionOf[group]] = (side.sign * payoffs[group] - least) / span;
        }
        return Equilibrium.of(scores.length, other.options.length, (option, reply) -> scores[option][reply]);
    }

    private static double least(Side side) {
        return Arrays.stream(side.assured).min().orElseThrow();
    }

    private double span() {
        return -least(low) - least(high);
    }

    private double[] jointly(double[] ofHigh, double[] ofLow) {
        double[] shares = new double[payoffs.length];
        for (int group = 0; group < shares.length; group++) {
            shares[group] = ofHigh[high.optionOf[group]] * ofLow[low.optionOf[group]];
        }
        return shares;
    }
}
