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
    private final Rewards effects;
    private final int[] carried;
    private final double[] totals;
    private double[] passed = {};

    /** For each effect and carried tally: 1 if it keeps what the tally held, or else 0; and what it adds. */
    private double[] keeps = {};

    private double[] adds = {};
    private int known;

    Tallies(Explorer explorer, int[] carried) {
        this.effects = explorer.effects;
        this.carried = carried;
        totals = new double[explorer.code.registers().length];
    }

    /** Catches up with the effects that exploring has found. */
    void update() {
        if (passed.length < effects.size()) {
            passed = Arrays.copyOf(passed, effects.size() * 2);
            keeps = Arrays.copyOf(keeps, passed.length * carried.length);
            adds = Arrays.copyOf(adds, keeps.length);
        }
        for (; known < effects.size(); known++) {
            Rewards.Effect effect = effects.get(known);
            for (int i = 0; i < carried.length; i++) {
                int own = known * carried.length + i;
                int before = effect.before() * carried.length + i;
                keeps[own] = known == Rewards.NOTHING ? 1 : keeps[before];
                adds[own] = adds[before];
                if (effect.change() instanceof Rewards.Tallied tallied && tallied.register() == carried[i]) {
                    keeps[own] = tallied.resets() ? 0 : keeps[own];
                    adds[own] = (tallied.resets() ? 0 : adds[own]) + tallied.amount();
                }
            }
        }
    }

    /** Sends a share of a mass through an effect, and adds the tallies that it then carries to another mass. */
    void pass(int effect, double share, double[] from, int at, double[] to, int toAt) {
        if (effect != Rewards.NOTHING) {
            passed[effect] += share * from[at];
        }
        for (int i = 0, own = effect * carried.length; i < carried.length; i++, own++) {
            to[toAt + 1 + i] += share * (keeps[own] * from[at + 1 + i] + adds[own] * from[at]);
        }
    }

    void arrive(double[] mass, int at) {
        for (int i = 0; i < carried.length; i++) {
            totals[carried[i]] += mass[at + 1 + i];
        }
    }

    /** What the mass holds of this register's tally, if that is carried. */
    double carriedIn(double[] mass, int at, int register) {
        int position = positionOf(register);
        return position < 0 ? 0 : mass[at + 1 + position];
    }

    /** Ends the count: fills in the observations, and gives each register's tally. */
    double[] settle(List<Counts> observed) {
        update();
        for (int number = effects.size() - 1; number > Rewards.NOTHING; number--) {
            Rewards.Effect effect = effects.get(number);
            passed[effect.before()] += passed[number];
            if (effect.change() instanceof Rewards.Tallied tallied && positionOf(tallied.register()) < 0) {
                totals[tallied.register()] += passed[number] * tallied.amount();
            } else if (effect.change() instanceof Rewards.Seen seen && passed[number] > 0) {
                observed.get(seen.observation()).add(seen.cell(), passed[number]);
            }
        }
        return totals;
    }

    private int positionOf(int register) {
        int position = carried.length - 1;
        while (position >= 0 && carried[position] != register) {
            position--;
        }
        return position;
    }
}
