package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import java.util.Arrays;
import java.util.List;

/**
 * The expected value of what states do not hold. Most tallies need only how much probability passed each effect. One
 * that can be reset, or that has a factor, is carried along with the probability instead, so that the reset finds what
 * to drop and the factor what to scale.
 */
final class Tallies {
    private final Effects effects;
    private final int[] carried;

    /** For each carried tally and state, its value times the probability that waits there. */
    private final double[][] waiting;

    private final double[] totals;
    private double[] passed = new double[64];

    Tallies(Explorer explorer) {
        effects = explorer.effects;
        carried = explorer.code.carriedTallies();
        waiting = new double[carried.length][64];
        totals = new double[explorer.code.registers().length];
    }

    int carriedCount() {
        return carried.length;
    }

    void makeRoom(int states) {
        for (int i = 0; i < carried.length; i++) {
            waiting[i] = waiting[i].length < states ? Arrays.copyOf(waiting[i], states * 2) : waiting[i];
        }
        passed = passed.length < effects.size() ? Arrays.copyOf(passed, effects.size() * 2) : passed;
    }

    /** Moves what waits at the state into the mass, from this position on. */
    void lift(int state, double[] mass, int at) {
        for (int i = 0; i < carried.length; i++) {
            mass[at + i] = waiting[i][state];
            waiting[i][state] = 0;
        }
    }

    /** Sends a share of a state's probability, and of its mass, through an effect. */
    void pass(double probability, double share, double[] mass, int at, int effect, int next) {
        passed[effect] += probability * share;
        for (int i = 0; i < carried.length; i++) {
            waiting[i][next] += share * carriedThrough(effect, carried[i], mass[at + i], probability);
        }
    }

    void arrive(double[] mass, int at) {
        for (int i = 0; i < carried.length; i++) {
            totals[carried[i]] += mass[at + i];
        }
    }

    /** What the mass holds of this register's tally, if that is carried. */
    double carriedIn(double[] mass, int at, int register) {
        for (int i = 0; i < carried.length; i++) {
            if (carried[i] == register) {
                return mass[at + i];
            }
        }
        return 0;
    }

    /** Ends the count: fills in the observations, and gives each register's tally. */
    double[] settle(List<Counts> observed) {
        makeRoom(0);
        for (int number = effects.size() - 1; number > Effects.NOTHING; number--) {
            Effects.Effect effect = effects.get(number);
            passed[effect.before()] += passed[number];
            if (effect.change() instanceof Effects.Added added && !isCarried(added.register())) {
                totals[added.register()] += passed[number] * added.amount();
            } else if (effect.change() instanceof Effects.Seen seen && passed[number] > 0) {
                observed.get(seen.observation()).add(seen.cell(), passed[number]);
            }
        }
        return totals;
    }

    private boolean isCarried(int register) {
        return Arrays.stream(carried).anyMatch(own -> own == register);
    }

    private double carriedThrough(int last, int register, double before, double probability) {
        double added = 0;
        for (int number = last;
                number != Effects.NOTHING;
                number = effects.get(number).before()) {
            Effects.Change change = effects.get(number).change();
            if (change instanceof Effects.Reset reset && reset.register() == register) {
                return added;
            }
            added += change instanceof Effects.Added more && more.register() == register
                    ? more.amount() * probability
                    : 0;
        }
        return before + added;
    }
}
