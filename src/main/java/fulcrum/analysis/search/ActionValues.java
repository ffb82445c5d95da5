package fulcrum.analysis.search;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What each legal action has led to in one situation, for the side that decides there. */
final class ActionValues {
    /** How far a rarely tried action is given the benefit of the doubt, in standard deviations of one trial. */
    private static final double CURIOSITY = 1.6;

    private final double[] values;
    private final int[] tries;
    private int visits;

    ActionValues(int actions) {
        values = new double[actions];
        tries = new int[actions];
    }

    /** As if each had been tried once, and had lost this much. */
    static ActionValues expecting(double[] losses) {
        ActionValues expected = new ActionValues(losses.length);
        for (int action = 0; action < losses.length; action++) {
            expected.note(action, -losses[action]);
        }
        return expected;
    }

    int visits() {
        return visits;
    }

    /** Later results count for more, since the play that followed was better. */
    void note(int action, double result) {
        visits++;
        values[action] += (result - values[action]) * 2 / (++tries[action] + 1);
    }

    /**
     * By upper confidence bound, after each has been tried once, from the first given. The bound grows as a power of the
     * visits and not as their logarithm, since an action looks bad until the play after it has been learned.
     */
    int toTry(int first, double deviation) {
        double doubt = CURIOSITY * deviation * Math.sqrt(Math.sqrt(visits));
        int best = first;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < values.length; i++) {
            int action = (first + i) % values.length;
            if (tries[action] == 0) {
                return action;
            }
            double bound = values[action] + doubt / Math.sqrt(tries[action]);
            if (bound > most) {
                most = bound;
                best = action;
            }
        }
        return best;
    }

    /** The one that is surest to be good. The highest average would often be only the luckiest. */
    int best(double deviation) {
        int best = 0;
        for (int action = 1; action < values.length; action++) {
            best = atLeast(action, deviation) > atLeast(best, deviation) ? action : best;
        }
        return best;
    }

    double value(int action) {
        return values[action];
    }

    /** What each loses against the best. One that was never tried is taken to be as bad as any. */
    double[] losses(double deviation) {
        double best = values[best(deviation)];
        double[] losses = new double[values.length];
        Arrays.setAll(losses, action -> tries[action] == 0 ? deviation : Math.max(0, best - values[action]));
        return losses;
    }

    /** Whether some action is worse than the best by more than luck. */
    boolean matters(double deviation) {
        int best = best(deviation);
        return IntStream.range(0, values.length)
                .anyMatch(action -> tries[action] > 0
                        && values[best] - values[action]
                                > deviation * Math.sqrt(1.0 / tries[best] + 1.0 / tries[action]));
    }

    private double atLeast(int action, double deviation) {
        return tries[action] == 0 ? Double.NEGATIVE_INFINITY : values[action] - deviation / Math.sqrt(tries[action]);
    }
}
